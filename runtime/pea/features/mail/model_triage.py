"""Takes the mail that rules left open to the model, in batches. That call has no tools."""

from datetime import timedelta

from pea.core.errors import PeaError
from pea.core.files import PACK
from pea.core.jsonable import to_json
from pea.core.messages import message
from pea.engine.execute import execute
from pea.features import llm
from pea.features.mail.host_verdicts import HOST_JUDGES
from pea.features.mail.records import Mail
from pea.features.mail.triage import mail_priority
from pea.features.mail.verdicts import RecordVerdicts, Verdict, Verdicts, as_data, awaiting_verdict
from pea.features.notices import job_guard
from pea.store.desk import Desk

_INSTRUCTIONS = PACK / "skills" / "pea-communications" / "references" / "mail-triage.md"
_CALLS_PER_TICK = 4
# A mail is pressing if it was due for a verdict as it came.
_PRESSING = "judge_at = created_at"
# How long a host's agent has for its verdict, before the owner gets the mail unsorted.
_HOST_PATIENCE = timedelta(minutes=30)
_HOST_PATIENCE_IF_PRESSING = timedelta(minutes=5)


def has_judge(desk: Desk) -> bool:
    return llm.is_configured(desk) or bool(HOST_JUDGES.get(desk.db))


def ask_model(desk: Desk, mails: list[Mail]) -> list[Verdict]:
    language = {"zh": "Chinese", "en": "English"}[desk.settings.language]
    instructions = f"{_INSTRUCTIONS.read_text(encoding='utf-8')}\nThe owner reads {language}."
    prompt = to_json([as_data(desk, mail) for mail in mails])
    return llm.ask(desk, instructions, prompt, Verdicts).verdicts


def judge_waiting(desk: Desk) -> bool:
    if not has_judge(desk):
        return _give_up_on_host(desk)
    allowed = job_guard.check(desk, "model")
    if not (
        allowed.may_run
        or desk.db.value(f"SELECT 1 FROM mails WHERE state = 'waiting' AND {_PRESSING}")
    ):
        later = allowed.until or desk.now + timedelta(hours=1)
        desk.db.run(
            "UPDATE mails SET judge_at = ?1 WHERE state = 'waiting' AND judge_at < ?1", later
        )
        return False
    if not llm.is_configured(desk):
        return _give_up_on_host(desk)
    ids, size = awaiting_verdict(desk), mail_priority(desk).batch_size
    for start in range(0, min(len(ids), size * _CALLS_PER_TICK), size):
        batch = ids[start : start + size]
        try:
            verdicts = ask_model(desk, [desk.db.get(Mail, mail_id) for mail_id in batch])
        except PeaError:
            _record(desk, ids[start:], [])
            raise
        _record(desk, batch, verdicts)
    return bool(ids)


def _give_up_on_host(desk: Desk) -> bool:
    waits = (_HOST_PATIENCE_IF_PRESSING, _HOST_PATIENCE)
    cutoffs = [desk.now - wait if has_judge(desk) else desk.now for wait in waits]
    late = f"SELECT id FROM mails WHERE state = 'waiting' AND judge_at <= iif({_PRESSING}, ?, ?)"
    ids = [row[0] for row in desk.db.run(late, *cutoffs)]
    if ids:
        _record(desk, ids, [])
    return bool(ids)


def _record(desk: Desk, ids: list[str], verdicts: list[Verdict]) -> None:
    recording = RecordVerdicts(ids=ids, verdicts=verdicts)
    execute(desk, [recording], actor="tick", reason=message("mail.polled"))
