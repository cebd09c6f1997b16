"""A model's or an agent's verdict on a mail, held within what the rules allow."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime
from typing import Any

from pydantic import Field

from pea.core.errors import PeaError
from pea.core.messages import Message, joined, message
from pea.core.types import Level, Priority, Schema
from pea.features.mail import drafts, notices
from pea.features.mail.intake import Teller
from pea.features.mail.lookup import find_mail
from pea.features.mail.records import Mail
from pea.language import resolve
from pea.store.desk import Desk
from pea.store.operations import Command
from pea.store.unit_of_work import UnitOfWork

_SHOWN_CHARACTERS = 3_000


class Judgement(Schema):
    priority: Priority = Field(
        description="P0 harm within hours, P1 today, P2 this week, P3 noise."
    )
    risk: Level = Field(
        description="Of a reply: L0 none, L1 routine, L2 commits time, L3 money, legal or secret."
    )
    reason: str = Field(description="One sentence. For L3, what is at stake.")
    task: str | None = Field(None, description="What the owner is asked to produce, as a title.")
    deadline: str | None = Field(None, description="The task's deadline, in the mail's own words.")
    draft: str | None = Field(None, description="A reply, for L1 and L2 only.")


class Verdict(Judgement):
    id: str


class Verdicts(Schema):
    verdicts: list[Verdict]


def awaiting_verdict(desk: Desk) -> list[str]:
    """Once one mail is due, all that wait go with it, the pressing first."""
    if not desk.db.value("SELECT 1 FROM mails WHERE state = 'waiting' AND judge_at <= ?", desk.now):
        return []
    waiting = desk.db.run(
        "SELECT id FROM mails WHERE state = 'waiting' ORDER BY judge_at > created_at, judge_at"
    )
    return [row[0] for row in waiting]


def as_data(desk: Desk, mail: Mail) -> dict[str, Any]:
    """What a judge is shown."""
    return {
        "id": mail.id,
        "from": mail.from_address,
        "display_name": mail.from_name[:100],
        "standing": mail.standing,
        "automatic": mail.automatic,
        "received": mail.received_at.astimezone(desk.zone).isoformat(),
        "subject": mail.subject,
        "text": mail.text[:_SHOWN_CHARACTERS],
        "quoted": mail.quoted[: max(500, _SHOWN_CHARACTERS - len(mail.text))],
        "attachments": [name[:100] for name in mail.attachments[:10]],
        "priority_floor": mail.floor,
        "risk_floor": mail.risk,
    }


def judged(desk: Desk, mail: Mail, judgement: Judgement) -> Mail:
    risk = max(mail.risk, judgement.risk)
    task = " ".join((judgement.task or "").split())[:200] or None
    # What asks something of the owner is listed, not merely counted.
    floor = min(mail.floor, "P2") if risk > "L0" or task else mail.floor
    priority = min(floor, max(judgement.priority, mail.ceiling))
    return mail.changed(
        priority=priority,
        risk=risk,
        decided_by="model",
        reason=" ".join(judgement.reason.split())[:300],
        task=task,
        due=_deadline(desk, mail, judgement.deadline) if task else None,
        state="filed" if priority == "P3" else "open",
        judge_at=None,
    )


def _deadline(desk: Desk, mail: Mail, words: str | None) -> date | datetime | None:
    """Read against the day on which the mail came. Words that are not sure give none."""
    try:
        received = mail.received_at.astimezone(desk.zone)
        return resolve.deadline(words, received, desk.settings.workdays) if words else None
    except PeaError:
        return None


def _record(
    work: UnitOfWork, teller: Teller, mail: Mail, judgement: Judgement
) -> tuple[Mail, drafts.Proposal]:
    mail = judged(work, mail, judgement)
    proposal = drafts.propose(work, mail, judgement.draft)
    teller.store(mail)
    return mail, proposal


class RecordVerdicts(Command):
    """Mail of the batch that has no verdict goes to the owner as unsorted."""

    level = "L0"

    ids: Sequence[str]
    verdicts: Sequence[Verdict] = ()

    def handle(self, work: UnitOfWork) -> None:
        teller, verdicts = Teller(work), {verdict.id: verdict for verdict in self.verdicts}
        for mail_id in self.ids:
            for mail in work.db.select(Mail, "id = ? AND state = 'waiting'", mail_id):
                if mail_id in verdicts:
                    _record(work, teller, mail, verdicts[mail_id])
                else:
                    teller.store(mail.changed(state="open", judge_at=None))
        teller.finish()


class GiveVerdict(Judgement, Command):
    """Hand back a verdict on a waiting mail. It cannot go below the floors that the rules set.

    L1 and L2 with no --draft get a stock one, which only says that the mail will be looked at.
    L0, L3 and a machine's mail get none. A --task is only proposed, until `pea mail accept`.

    Example: pea mail verdict k3v9x2m7qa --priority P2 --risk L1 --reason "Asks for the slides"
    """

    positional = ("mail",)
    level = "L0"

    mail: str = Field(description="Its id.")

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        mail, teller = find_mail(work, self.mail), Teller(work)
        if mail.decided_by != "none" or mail.state not in ("waiting", "open"):
            raise PeaError("mail.already_judged", id=mail.id)
        work.undoable = False
        mail, proposal = _record(work, teller, mail, self)
        teller.finish()
        draft = drafts.waiting_for(work, mail)
        told = [message("mail.judged", id=mail.id, priority=mail.priority, risk=mail.risk)]
        told += [*self._overruled(mail), *self._task_as_kept(mail)]
        if self.draft or draft or mail.risk in ("L1", "L2"):
            told.append(message(f"mail.proposal.{proposal}", draft=draft and draft.body))
        work.tell(joined(told))
        kept = {name: getattr(mail, name) for name in ("id", "priority", "risk", "task", "due")}
        return kept | {"drafted": draft is not None}

    def _overruled(self, mail: Mail) -> Iterator[Message]:
        floors = [
            given
            for given, is_below in (
                (self.priority, self.priority > mail.priority == mail.floor),
                (self.risk, self.risk < mail.risk),
            )
            if is_below
        ]
        if floors:
            yield message("mail.overruled.floor", given=floors, grounds=notices.grounds(mail))
        if self.priority > mail.priority != mail.floor:
            yield message("mail.overruled.asks_something")
        if self.priority < mail.priority:
            yield message("mail.overruled.ceiling")

    def _task_as_kept(self, mail: Mail) -> Iterator[Message]:
        if mail.task:
            yield message("mail.task_proposed", title=mail.task, due=mail.due, id=mail.id)
        if self.deadline and not mail.due:
            problem = "deadline_unread" if mail.task else "deadline_without_task"
            yield message(f"mail.{problem}", text=self.deadline[:100])
