"""From a draft to the bytes of a mail."""

from datetime import tzinfo
from email.message import EmailMessage
from email.policy import SMTP
from email.utils import format_datetime

from pea.features.mail.records import Draft
from pea.features.mail.transport.parse import attached_files, parse

_POLICY = SMTP.clone(cte_type="7bit")


def _header(text: str) -> str:
    # The library decodes what looks like an encoded word, and that could hold a line break.
    return " ".join(text.replace("=?", "= ?").split())


def compose(draft: Draft, zone: tzinfo, original: bytes | None = None) -> bytes:
    """`original` is the mail that it forwards."""
    assert draft.sent_at and draft.message_id
    mail = EmailMessage(_POLICY)
    mail["From"], mail["To"] = draft.account, draft.recipient
    if draft.cc:
        mail["Cc"] = draft.cc
    mail["Subject"] = _header(draft.subject)
    mail["Date"] = format_datetime(draft.sent_at.astimezone(zone))
    body = f"{draft.body}\n\n{_forwarded_text(original)}" if original else draft.body
    mail.set_content(body, cte="quoted-printable" if body.isascii() else "base64")
    for name, kind, content in attached_files(original) if original else ():
        # A mail inside a mail may not be encoded as other files are.
        is_plain_file = kind.isascii() and not kind.startswith(("message/", "multipart/"))
        main, _, sub = (kind if is_plain_file else "application/octet-stream").partition("/")
        mail.add_attachment(content, maintype=main, subtype=sub, filename=_header(name))
    ids = {
        "Message-ID": (draft.message_id,),
        "In-Reply-To": draft.thread[-1:],
        "References": draft.thread,
    }
    # Ids are printable ASCII without spaces, and are written as they are.
    lines = [f"{name}: " + "\r\n ".join(values) + "\r\n" for name, values in ids.items() if values]
    return "".join(lines).encode("ascii") + mail.as_bytes()


def _forwarded_text(original: bytes) -> str:
    letter = parse(original)
    heading = {
        "From": f"{letter.from_name} <{letter.from_address}>".strip(),
        "Date": letter.headers.get("date", "").encode("ascii", "ignore").decode(),
        "Subject": letter.subject,
        "To": ", ".join(letter.recipients),
    }
    lines = [f"{name}: {value}" for name, value in heading.items() if value]
    return "\n".join(["---------- Forwarded message ----------", *lines, "", letter.body])
