"""A mail as it was read, before anything is decided about it."""

import hashlib
from dataclasses import dataclass, field

from pea.features.calendars.invitations import Invite


@dataclass(frozen=True)
class ParsedMail:
    from_address: str = ""
    from_name: str = ""
    subject: str = ""
    # All readable text, quotes and signature included.
    body: str = ""
    attachments: tuple[str, ...] = ()
    garbled: bool = False
    message_id: str = ""
    # Ids of the earlier mails in the thread, oldest first.
    thread: tuple[str, ...] = ()
    reply_to: str = ""
    # The addresses in To and Cc.
    recipients: tuple[str, ...] = ()
    # To how many places its text links.
    links: int = 0
    # The topmost value of each header, by its name in lower case.
    headers: dict[str, str] = field(default_factory=dict)
    invite: Invite | None = None
    # In its place, where no event's time is certain. It has none, and says why.
    unread_invite: Invite | None = None
    # Only the headers were read: the mail is over the limit, or the rest could not be had.
    partial: bool = False

    @property
    def fingerprint(self) -> str:
        """The same in every box. An id alone would let one mail suppress another."""
        date = self.headers.get("date", "")
        parts = (self.message_id, date, self.from_address, self.subject, self.body.strip())
        return hashlib.sha256("\0".join(parts).encode(errors="replace")).hexdigest()[:32]


@dataclass(frozen=True)
class SentLetter:
    """A mail in the owner's Sent folder. Of an old one, only the headers are read."""

    letter: ParsedMail
    # Names, by address.
    recipients: dict[str, str]
