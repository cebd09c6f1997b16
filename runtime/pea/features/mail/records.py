"""Mailboxes, mails and drafts. They stay on this machine, and their text is never audited."""

from typing import Literal

from pea.core.records import Record
from pea.core.types import Instant, Level, Moment, Priority, Schema
from pea.features.calendars.invitations import Invite
from pea.features.mail.senders import Standing

Health = Literal["ok", "unchecked", "unreachable", "login", "grant", "certificate", "refused"]


class Server(Schema):
    host: str
    port: int
    # TLS after a greeting in the clear, in place of TLS from the start. Never neither.
    starttls: bool = False


class Mailbox(Record):
    """Its id is its address."""

    table = "mailboxes"
    nested = ("imap", "smtp")

    username: str
    imap: Server
    smtp: Server
    ca_file: str | None = None
    # The id with which its provider signs Authentication-Results.
    auth_server: str | None = None
    # The provider puts what SMTP sends into Sent by itself.
    files_sent: bool = False
    since: Instant
    next_poll_at: Instant
    health: Health = "unchecked"
    failures: int = 0
    failing_since: Instant | None = None
    # Set where it logs in by OAuth: the owner's app, and where they sign in.
    client_id: str | None = None
    authority: str | None = None

    @property
    def secret_name(self) -> str:
        return f"mail_grant:{self.id}" if self.client_id else f"mail:{self.id}"


class Mail(Record):
    table = "mails"
    nested = ("thread", "attachments", "grounds", "stakes", "invite", "recipients")

    fingerprint: str
    account: str | None
    received_at: Instant
    message_id: str
    thread: tuple[str, ...]
    from_address: str
    from_name: str
    reply_address: str
    subject: str
    text: str
    quoted: str
    attachments: tuple[str, ...]
    garbled: bool
    automatic: bool
    standing: Standing
    priority: Priority
    risk: Level
    floor: Priority
    ceiling: Priority
    decided_by: Literal["rules", "model", "none"]
    grounds: tuple[str, ...]
    stakes: tuple[str, ...]
    # A model's reason, and the task that it proposes.
    reason: str = ""
    task: str | None = None
    due: Moment | None = None
    invite: Invite | None = None
    # Waiting for a verdict until `judge_at`, open for the owner, filed as noise, or dealt with.
    state: Literal["waiting", "open", "filed", "done"]
    judge_at: Instant | None = None
    # The key of the digest that lists or counts it.
    digest: str | None = None
    pruned: bool = False
    # Everyone in To and Cc. None where an earlier version did not keep them.
    recipients: tuple[str, ...] | None = None
    # Where the whole of it is: `uid:N` in the inbox, or `file:PATH`.
    origin: str | None = None
    # The same for all mails of a thread.
    conversation: str = ""


class Draft(Record):
    table = "drafts"
    nested = ("thread",)

    mail_id: str | None = None
    # The awaited thing that it chases.
    task_id: str | None = None
    account: str
    # Addresses, with commas between them.
    recipient: str
    cc: str = ""
    subject: str
    body: str
    thread: tuple[str, ...] = ()
    answer_by: Moment | None = None
    state: Literal["draft", "approved", "sending", "sent", "unknown", "void"] = "draft"
    message_id: str | None = None
    audit_id: str | None = None
    sent_at: Instant | None = None
    filed: bool = False
    # The id of the mail that it forwards, and the names of that mail's attachments.
    forwards: str | None = None
    enclosed: str = ""

    @property
    def addresses(self) -> list[str]:
        return [each for each in f"{self.recipient}, {self.cc}".split(", ") if each]

    @property
    def content(self) -> dict[str, str]:
        """What an approval shows and covers."""
        given = [name for name in ("cc", "forwards", "enclosed") if getattr(self, name)]
        names = ("account", "recipient", "subject", "body", *given)
        return {name: getattr(self, name) for name in names}
