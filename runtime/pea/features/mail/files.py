"""`pea mail read` and `pea mail import`: mail from .eml files."""

import logging
from pathlib import Path
from typing import Any

from pydantic import Field

from pea.core import limits
from pea.core.errors import PeaError
from pea.core.messages import message
from pea.engine.execute import execute
from pea.features import llm
from pea.features.mail import notices
from pea.features.mail.intake import FileMail, to_mail
from pea.features.mail.model_triage import ask_model, has_judge
from pea.features.mail.parsed_mail import ParsedMail
from pea.features.mail.records import Mail
from pea.features.mail.sent_mail import note_sent
from pea.features.mail.transport.parse import HEADER_BYTES, as_sent, parse
from pea.features.mail.transport.providers import PROVIDERS
from pea.features.mail.triage import Triage, Triaged, mail_priority
from pea.features.mail.verdicts import Verdict, judged
from pea.features.mail.views import summary
from pea.features.people.commands import name_and_address
from pea.render.progress import counted, showing
from pea.render.text import renderer
from pea.store.desk import Desk
from pea.store.operations import Answer, Procedure


def _read(desk: Desk, path: Path) -> ParsedMail:
    is_large = path.stat().st_size > limits.MAIL_BYTES
    with path.open("rb") as file:
        raw = file.read(HEADER_BYTES if is_large else limits.MAIL_BYTES)
    letter = parse(raw, desk.zone, headers_only=is_large)
    if not letter.headers.keys() & {"from", "subject", "date", "message-id", "received", "to"}:
        return ParsedMail(body=letter.body, garbled=True, headers={"date": path.name})
    return letter


def _triaged(desk: Desk, triage: Triage, files: list[Path]) -> list[Triaged]:
    with showing("reading_mail", desk.settings.language):
        return [triage(_read(desk, path)) for path in counted(files, "mails_read")]


class ReadMail(Procedure):
    """Read and triage .eml files, and change nothing.

    Example: pea mail read offer.eml invite.eml
    """

    positional = ("files",)

    files: list[Path] = Field(min_length=1)

    def run(self, desk: Desk) -> Answer:
        # A file may come from any provider, and nothing follows from reading it.
        triage = Triage(desk, *(provider.auth_server for provider in PROVIDERS.values()))
        read = _triaged(desk, triage, self.files)
        mails = _with_verdicts(desk, [to_mail(each, None, desk.now, desk.now) for each in read])
        rows = [_row(desk, each, mail) for each, mail in zip(read, mails, strict=True)]
        return Answer(rows, message("mail.read", mails=rows))


def _with_verdicts(desk: Desk, mails: list[Mail]) -> list[Mail]:
    unsorted = [mail for mail in mails if mail.decided_by == "none" and llm.is_configured(desk)]
    size = mail_priority(desk).batch_size
    verdicts: dict[str, Verdict] = {}
    try:
        for start in range(0, len(unsorted), size):
            batch = unsorted[start : start + size]
            asked = {mail.id for mail in batch}
            verdicts |= {each.id: each for each in ask_model(desk, batch) if each.id in asked}
    except PeaError as error:
        logging.getLogger("pea").warning("%s", renderer(desk).body(error.message))
    return [
        judged(desk, mail, verdicts[mail.id]) if mail.id in verdicts else mail for mail in mails
    ]


def _row(desk: Desk, triaged: Triaged, mail: Mail) -> dict[str, Any]:
    letter = triaged.letter
    return {
        "from_address": letter.from_address,
        "subject": letter.subject,
        "body": letter.body,
        "new_text": triaged.parts.text,
        "attachments": letter.attachments,
        "invite": letter.invite,
        "garbled": letter.garbled,
        "priority": mail.priority,
        "risk": mail.risk,
        "decided_by": mail.decided_by,
        "reason": " ".join(filter(None, [mail.reason, renderer(desk).body(notices.why(mail))])),
    }


class ImportMail(Procedure):
    """Take in .eml files as if they had just arrived.

    Example: pea mail import offer.eml
    """

    positional = ("files",)

    files: list[Path] = Field(min_length=1)
    account: str | None = Field(None, description="The address that replies would leave from.")

    def run(self, desk: Desk) -> Answer:
        triage = Triage(desk)
        read = _triaged(desk, triage, self.files)
        account = self.account and name_and_address(self.account)[1]
        first_box = desk.db.value("SELECT id FROM mailboxes ORDER BY rowid")
        origins = [f"file:{path.absolute()}" for path in self.files]
        filing = FileMail(
            arrivals=[(each, desk.now, at) for each, at in zip(read, origins, strict=True)],
            account=account or first_box or min(triage.book.own, default=None),
            has_judge=has_judge(desk),
        )
        (ids,) = execute(desk, [filing], actor="tick", reason=message("mail.polled")).results
        with desk.db.transaction():
            for each in (each for each in read if each.sender.standing == "own"):
                note_sent(desk, each.letter.from_address, as_sent(each.letter), desk.now)
        mails = [desk.db.get(Mail, mail_id) for mail_id in ids]
        shown = message("common.lines", lines=[notices.line(mail) for mail in mails])
        return Answer([summary(mail) for mail in mails], shown)
