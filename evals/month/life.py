"""The owner's calendar: what happens when, and which faults may strike it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from functools import partial
from random import Random
from zoneinfo import ZoneInfo

from evals.month.owner import Owner
from evals.month.world import HOME_ZONE

FIRST_DAY = date(2027, 1, 4)
_ABROAD = "Europe/Berlin"
_SATURDAY = 5

Plan = list[tuple[str, str, Callable[[], None]]]


@dataclass(order=True)
class Moment:
    at: int
    # Names its deck of faults. At a `calm` moment, every fault has ended.
    kind: str
    act: Callable[[], None] = field(compare=False)


def instant(day: int, clock: str, zone: str = HOME_ZONE) -> int:
    on = FIRST_DAY + timedelta(days=day)
    return int(datetime.combine(on, time.fromisoformat(clock), ZoneInfo(zone)).timestamp())


def moments(owner: Owner, days: int, random: Random) -> Iterator[Moment]:
    leaves, returns = days * 2 // 5, days * 3 // 5
    ignored = range(days * 7 // 10, days)[: min(3, days // 5)]
    # The last days have no faults and bring nothing new, so that what was held up can arrive.
    last = days + 1
    while not _is_workday(last):
        last += 1
    yield Moment(instant(0, "07:45"), "calm", partial(owner.set_daily_reminder, last + 1))
    for day in range(last + 1):
        zone = _ABROAD if leaves < day <= returns else HOME_ZONE
        if day >= days:
            plan = [(f"{hour:02}:05", "calm", owner.rest) for hour in (3, 8, 10, 13, 21, 22, 23)]
        else:
            plan = _by_itself(owner, day) + ([] if day in ignored else _by_the_owner(owner, day))
        if leaves < returns and day in (leaves, returns):
            # At a time when both places are awake.
            trip = ("Berlin", _ABROAD) if day == leaves else ("Shanghai", HOME_ZONE)
            plan = [each for each in plan if instant(day, each[0], zone) < instant(day, "21:20")]
            yield Moment(instant(day, "21:30"), "calm", owner.rest)
            yield Moment(instant(day, "22:00"), "calm", partial(owner.travel, *trip))
        for clock, kind, act in plan:
            yield Moment(instant(day, clock, zone) + random.randrange(180), kind, act)


def _is_workday(day: int) -> bool:
    return (FIRST_DAY + timedelta(days=day)).weekday() < _SATURDAY


def _by_itself(owner: Owner, day: int) -> Plan:
    mail = owner.get_mail
    return [
        *[("03:05", "night", owner.rest)] * (day > 0),
        ("08:01", "brief", owner.rest),
        ("08:50", "mail", partial(mail, "question", "note", "newsletter")),
        *[("10:30", "meeting", owner.get_invited)] * _is_workday(day),
        ("13:05", "mail", partial(mail, "question", "note", "newsletter", "note")),
        ("21:01", "brief", owner.rest),
        ("23:10", "mail", partial(mail, "contract" if day % 3 else "outage", "newsletter")),
    ]


def _by_the_owner(owner: Owner, day: int) -> Plan:
    remind = owner.set_reminder
    always: Plan = [
        ("09:10", "message", owner.add_task),
        ("09:25", "message", partial(remind, 0, 11)),
        ("12:00", "click", owner.go_through_cards),
        ("12:40", "base", owner.edit_base),
        # Some fall in sleep hours, on the trip, or in the days that are ignored.
        ("12:55", "message", partial(remind, *[(0, 23), (1, 6), (2, 18)][day % 3])),
        ("19:00", "click", owner.go_through_cards),
    ]
    at_work: Plan = [
        *_drafts(owner, "09", 2 * day),
        ("10:10", "message", owner.make_appointment if day % 2 else owner.add_task),
        ("10:50", "model", owner.mumble),
        *_drafts(owner, "13", 2 * day + 1),
        ("15:10", "message", partial(remind, 0, 17)),
        ("16:10", "message", owner.finish_task),
    ]
    return always + at_work * _is_workday(day)


def _drafts(owner: Owner, hour: str, turn: int) -> Plan:
    approve = partial(owner.approve, clicks=2 if turn % 5 == 2 else 1)
    return [
        (f"{hour}:45", "glance", owner.open_draft),
        (f"{hour}:50", *(("glance", owner.reject) if turn % 5 == 1 else ("approval", approve))),
        # If the click got no answer, the card still offers it.
        (f"{hour}:55", "glance", owner.approve),
    ]
