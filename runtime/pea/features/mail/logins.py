"""What a mailbox logs in with: its password, or a token under its OAuth grant."""

from filelock import FileLock

from pea.features.mail.records import Mailbox
from pea.store.desk import Desk


def secret_of(desk: Desk, box: Mailbox) -> str:
    """Raises MailboxError if a grant yields no token."""
    stored = desk.secrets.get(box.secret_name)
    if not box.client_id:
        return stored or ""
    from pea.features.mail.transport import oauth

    token, grant = oauth.access_token(box, stored)
    if grant != stored:
        # Mailboxes are polled side by side, and share the one file of secrets.
        with FileLock(desk.home / "grants.lock"):
            desk.secrets.set(box.secret_name, grant)
    return token
