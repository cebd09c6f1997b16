"""Behaviour that the documents leave open. The product must work on both sides of each."""

from dataclasses import dataclass


@dataclass(slots=True)
class Switches:
    token_error_status: int = 400
    # Registration
    addons_honoured: bool = True
    registration_names_user: bool = True
    needs_admin_approval: bool = False
    # Unless told to make a new app, the page offers one that another program listens to.
    offers_existing_apps: bool = False
    # A refusal names every scope that would serve, the read-only one first.
    names_weakest_scope_first: bool = False
    # Asking the owner for a scope that the app lacks fails, or the scope is left out.
    consent_refuses_other_scopes: bool = False
    # Messages: a repeated uuid answers with the first message, or with no message at all.
    duplicate_uuid_returns_first: bool = True
    forward_content_is_json: bool = False
    text_decodes_entities: bool = False
    links_as_markdown: bool = False
    refuses_open_id: bool = False
    # Base
    link_share_default: str = "closed"  # or "tenant_readable"
    # How many calls that name a new Base, table, view, field or row fail before it is seen.
    replica_lag: int = 0
    lost_base_code: int = 1254040  # or 91402
    app_in_rows: str | None = "ou_bot"  # or another id, or None: who made a row that we wrote
    new_tables_have_blank_rows: bool = False
    no_items: str = "list"  # or "null", "missing"
    empty_link: str = "missing"  # or "null", "list", "object"
    pages_stable: bool = True
    revision_rises: str = "per_call"  # or "per_row", "never"
    own_writes_raise_events: bool = False
    client_token_replay: str = "first"  # or "error", "forgotten"
    row_cap: int = 2000
    # Socket
    click_frame_type: str = "event"  # or "card", which the SDK drops
    # Calendar
    busy_merges_overlaps: bool = False
    busy_includes_declined: bool = False
    busy_includes_all_day: bool = False
    busy_omits_empty_list: bool = False
    invitation_auto_accepted: bool = True
    titles_refused_without_role: bool = True
    idempotency_key_remembered: bool = True
    # Whether a list of meetings has the owner's own answers, and a change event names its event.
    instances_have_own_answer: bool = True
    change_names_event: bool = False
    hidden_guests_refused: bool = False
    # Tasks
    unset_due_is_zero: bool = False
