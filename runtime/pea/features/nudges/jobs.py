"""The tick's planning jobs: reminders, nudges, the catch-up and nightly tidying."""

from datetime import date, timedelta

from pea.core.clock import start_of
from pea.core.hours import span_around
from pea.core.messages import Notice, message
from pea.engine import next_check
from pea.engine.execute import execute
from pea.features.notices import job_guard
from pea.features.nudges import pending
from pea.features.nudges.catch_up import catch_up
from pea.features.nudges.manifest import PRESENCE, nudge_stamp, presence
from pea.features.planning.block_edits import RollRepeats
from pea.features.planning.priority import PriorityRules
from pea.features.planning.reminders import CloseSpentReminders, FireReminders
from pea.store import outbox
from pea.store.desk import Desk
from pea.store.state import StateKey

_RECHECK = timedelta(minutes=15)
_CAUGHT_UP_ON = StateKey("caught_up_on", "")


def fire_reminders(desk: Desk) -> bool:
    """Do-not-disturb is left to the gate, which holds the notice and says that it did."""
    receipt = execute(desk, [FireReminders()], actor="tick", reason=message("reminders.reason"))
    return bool(receipt.results[0])


def nudge(desk: Desk) -> bool:
    ran = False
    # One transaction, so that what is said still holds and the stamp misses no change.
    with desk.db.transaction():
        times = [desk.now + timedelta(hours=12)]
        for each in pending.pending(desk):
            if each.at > desk.now:
                times.append(each.at)
                break
            verdict = job_guard.check(
                desk, each.kind, task_id=each.task_id, due_at=each.at, priority=each.priority
            )
            # Only a reminder that the owner set may wake them.
            night = span_around(desk.settings.sleep_hours, desk.now, desk.zone)
            if verdict.action == "postpone" or (verdict.may_run and night):
                times.append(night[1] if night else verdict.until or desk.now + _RECHECK)
            elif verdict.may_run:
                notice = Notice(each.key, each.kind, each.words(), each.priority, each.task_id)
                _say(desk, each.key, notice, each.question)
                ran = True
        next_check.rest(desk, "nudges", min(times), nudge_stamp(desk))
    return ran


def _say(desk: Desk, key: str, notice: Notice | None, question: str | None = None) -> None:
    reason = message("reminders.reason")
    execute(
        desk, [pending.Say(notice=notice, question=question)], actor="tick", key=key, reason=reason
    )


def welcome_back(desk: Desk) -> bool:
    """Away is a gap in the ticks (the machine was off), or a silence that the owner has ended."""
    with desk.db.transaction():
        before, now = PRESENCE.get(desk.db), presence(desk)
        PRESENCE.set(desk.db, now)
        away_days = desk.config.get(PriorityRules).away_days
        told_on = _CAUGHT_UP_ON.get(desk.db)
        since = before["ticked"] if before else now["active"]
        if before and before["active"] and before["active"] != now["active"]:
            since = min(since, max(before["active"], told_on))
        # In working days, since a weekend is no absence.
        if not since or desk.today < desk.settings.workdays.shift(
            date.fromisoformat(since), away_days
        ):
            return False
        told = catch_up(desk, date.fromisoformat(since))
        if told is None:
            return False
        _CAUGHT_UP_ON.set(desk.db, desk.today.isoformat())
        key = f"catch_up:{desk.today}"
        _say(desk, key, Notice(key, "catch_up", told, "P1"))
        for each in pending.pending(desk):
            is_overdue = each.at < start_of(desk.today, desk.zone)
            if is_overdue and desk.db.value("SELECT due FROM tasks WHERE id = ?", each.task_id):
                # The catch-up has covered it.
                _say(desk, each.key, None)
        return True


def after_clock_jump(desk: Desk) -> None:
    """A reminder that fired too soon, and has not left yet, can still keep its time."""
    for queued in outbox.select(desk, "key GLOB 'reminder:*' AND state = 'new'"):
        outbox.update(desk, queued.id, retry_at=queued.notice.message.values.get("at"))
    if _CAUGHT_UP_ON.get(desk.db) > desk.today.isoformat():
        _CAUGHT_UP_ON.set(desk.db, None)


def tidy(desk: Desk) -> bool:
    commands = [CloseSpentReminders(), RollRepeats()]
    return bool(execute(desk, commands, actor="tick", reason=message("reminders.tidy")).changes)
