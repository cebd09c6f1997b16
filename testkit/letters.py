"""Makes mails, and puts them into a home without a server."""

import itertools
from email.message import EmailMessage
from email.policy import SMTP

_numbers = itertools.count()

DMARC_PASS = "mx.test; spf=pass; dmarc=pass (p=none) header.from=example.com"


def letter(
    subject="The slides",
    body="Could I see them?",
    sender="lina@example.com",
    calendar=None,
    **headers,
):
    mail = EmailMessage(SMTP)
    usual = {
        "From": sender,
        "To": "me@example.org",
        "Message_ID": f"<{next(_numbers)}@example.com>",
    }
    for name, value in (usual | {"Subject": subject} | headers).items():
        mail[name.replace("_", "-")] = value
    mail.set_content(body)
    if calendar:
        mail.add_alternative(calendar, subtype="calendar")
    return mail.as_bytes()


def saved(owner, *mails):
    paths = [owner.home.parent / f"{next(_numbers)}.eml" for _ in mails]
    for path, raw in zip(paths, mails, strict=True):
        path.write_bytes(raw)
    return paths


def arrive(owner, *mails):
    """The ids of the mails."""
    taken = owner("mail", "import", *saved(owner, *mails), "--account", "me@example.org")
    return [each["id"] for each in taken]


def read(owner, raw):
    return owner("mail", "read", *saved(owner, raw))[0]


def told(owner, now=None, kind="mail"):
    """What the mail jobs deliver."""
    only = [word for job in ("mail_sends", "mail", "mail_triage") for word in ("--only", job)]
    delivered = owner.at(now or owner.desk.now)("tick", *only)["delivered"]
    return [each["text"] for each in delivered if each["kind"] == kind]


def invitation(start="DTSTART:20270114T070000Z", method="REQUEST", sequence=0):
    lines = ["BEGIN:VCALENDAR", "VERSION:2.0", f"METHOD:{method}", "BEGIN:VEVENT", "UID:u1"]
    lines += [f"SEQUENCE:{sequence}", "SUMMARY:Design review", start, "DURATION:PT45M"]
    return "\r\n".join([*lines, "END:VEVENT", "END:VCALENDAR", ""])
