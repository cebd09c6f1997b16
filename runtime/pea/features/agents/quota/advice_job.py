"""The tick's job that turns quota advice into notices."""

from datetime import timedelta

from pea.core.jsonable import plain
from pea.core.messages import Notice, joined
from pea.core.records import Task
from pea.engine import next_check
from pea.features.agents.quota.advice import PRESSING, Advice, QuotaRules, Usages, advise
from pea.features.agents.quota.commands import withdraw_advice
from pea.features.agents.quota.readings import usages
from pea.features.notices import job_guard
from pea.features.planning.classify import first_word
from pea.store import outbox
from pea.store.database import OPEN
from pea.store.desk import Desk
from pea.store.state import MomentKey

_EVERY = timedelta(minutes=10)
_WINDOW_ENDS_AT = MomentKey("quota_window")
# Some versions count a reset from each reading, so one window's end varies by seconds.
_SAME_WINDOW = timedelta(minutes=30)


def current_advice(desk: Desk, read: Usages) -> list[Advice]:
    rules = desk.config.get(QuotaRules)
    large = desk.db.select(
        Task,
        f"{OPEN} AND kind = 'task' AND NOT private AND minutes >= ?",
        rules.large_task_minutes,
        order="minutes DESC, priority",
    )
    titles = (task.title for task in large if first_word(task.title, rules.agent_work))
    suited = [title for title in titles if not first_word(title, rules.in_person)]
    return advise(read, rules, desk.local_now, suited)


def _key(desk: Desk, advice: Advice, read: Usages) -> str:
    window = read[advice.tool].five_hour if advice.kind == "five_hour" else None
    if window is None:
        return f"quota:{advice.kind}:{desk.today}"
    ends_at = _WINDOW_ENDS_AT.of(advice.tool)
    known = ends_at.get(desk.db)
    if not known or abs(known - window.resets_at) > _SAME_WINDOW:
        ends_at.set(desk.db, known := window.resets_at)
    return f"quota:five_hour:{advice.tool}:{plain(known)}"


def _cannot_wait_for_a_brief(desk: Desk, advice: Advice) -> bool:
    """What cannot be said at once, as at night, goes into the brief. Rest days have none."""
    has_brief = desk.settings.workdays.is_working_day
    if advice.kind == "expiring":
        expires = desk.config.get(QuotaRules).in_hand(advice.tool, desk.today)[0]
        days_left = range((expires - desk.today).days + 1)
        return not any(has_brief(desk.today + timedelta(days)) for days in days_left)
    goes_into_brief = has_brief(desk.today) and job_guard.silenced(desk, "quota", "P1")
    return advice.kind in PRESSING and not goes_into_brief


def on_tick(desk: Desk) -> bool:
    next_check.rest(desk, "quota", desk.now + _EVERY)
    read = usages(desk)
    by_key: dict[str, list[Advice]] = {}
    with desk.db.transaction():
        for advice in current_advice(desk, read):
            by_key.setdefault(_key(desk, advice, read), []).append(advice)
        withdraw_advice(desk, keep=set(by_key))
        new = [key for key in by_key if not outbox.exists(desk, "key = ?", key)]
        for key in new:
            at_once = any(_cannot_wait_for_a_brief(desk, advice) for advice in by_key[key])
            told = joined([advice.message for advice in by_key[key]])
            outbox.queue(desk, Notice(key, "quota", told, "P1" if at_once else "P2"))
    return bool(new)
