"""Behaviour that the documents leave open. The product must work on both sides of each."""

from dataclasses import dataclass


@dataclass(slots=True)
class Switches:
    token_error_status: int = 400
    # Registration
    addons_honoured: bool = True
    registration_names_user: bool = True
    needs_admin_approval: bool = False
    # Messages: a repeated uuid answers with the first message, or with no message at all.
    duplicate_uuid_returns_first: bool = True
    forward_content_is_json: bool = False
    text_decodes_entities: bool = False
    # Base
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
