"""The owner's calendar: what happens when, and which faults may strike it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import partial
from itertools import islice
from random import Random

from evals.month import errands
from evals.month.agent import Agent
from evals.month.colleagues import Colleagues
from evals.month.owner import Owner
from evals.month.trip import Trip, date_of, instant

_SATURDAY = 5
_CALM_HOURS = (3, 8, 9, 10, 13, 21, 22, 23)
_ERRANDS_A_DAY = 5
_ERRAND_TIMES = ("14:05", "14:25", "14:45", "15:20", "15:40", "16:20", "16:40", "17:00", "18:10")

Plan = list[tuple[str, str, Callable[[], None]]]


@dataclass(order=True)
class Moment:
    at: int
    # Names its deck of faults. At a `calm` moment, every fault has ended.
    kind: str
    act: Callable[[], None] = field(compare=False)


class Life:
    """Days count from 0. Until `upgrade_day`, the owner does only what the release can do."""

    def __init__(self, owner: Owner, days: int, upgrade_day: int | None) -> None:
        self.owner, self.days, self.upgrade_day = owner, days, upgrade_day
        self.team, self.agent = Colleagues(owner), Agent(owner)
        self.errands = errands.errands(self.team)
        self.first_full_day = upgrade_day or 0
        # In a short run the trip falls in the calm days.
        leaves = max(days * 2 // 5, self.first_full_day + 1)
        self.trip = Trip(leaves, max(days * 3 // 5, leaves + 1))

    def moments(self, random: Random) -> Iterator[Moment]:
        owner, days, trip = self.owner, self.days, self.trip
        # The last days have no faults and bring nothing new, so that what was held up can arrive.
        last = max(days, trip.last_day) + 1
        while not _is_workday(last):
            last += 1
        rings = [trip.when(day, "08:30") for day in range(last + 1)]
        yield Moment(instant(0, "07:45"), "calm", partial(owner.set_daily_reminder, rings))
        for day in range(last + 1):
            plan = [(f"{hour:02}:05", "calm", owner.rest) for hour in _CALM_HOURS]
            for clock, kind, act in plan if day >= days else self._plan(day):
                at = trip.when(day, clock) + random.randrange(180)
                if kind in ("calm", "night", "brief", "mail") or not trip.is_on_the_way(at):
                    yield Moment(at, kind, act)

    def _plan(self, day: int) -> Plan:
        ignored = range(self.days * 7 // 10, self.days)[: min(3, self.days // 5)]
        plan = self._by_itself(day)
        if day == self.upgrade_day:
            # Between a request that the release has shown, and its approval.
            plan.append(("09:49", "calm", self.owner.world.upgrade))
        if day == max(self.trip.first_day - 3, self.first_full_day):
            plan.append(("18:35", "calm", partial(self.owner.announce_trip, self.trip)))
            plan.append(("18:45", "calm", partial(self.agent.book_flights, self.trip)))
        if day not in ignored:
            plan += self._by_the_owner(day)
            plan += self._with_others(day) if day >= self.first_full_day else []
        return plan

    def _by_itself(self, day: int) -> Plan:
        mail, rest, team = self.owner.get_mail, self.owner.rest, self.team
        at_work: Plan = [
            ("10:30", "meeting", team.call_review),
            *[("12:20", "meeting", partial(team.change_review, is_off=day % 4 == 3))] * (day % 2),
            ("11:05", "meeting", team.deliver),
        ]
        return [
            *[("03:05", "night", rest)] * (day > 0),
            ("08:01", "brief", rest),
            ("08:50", "mail", partial(mail, "question", "note", "newsletter")),
            ("13:05", "mail", partial(mail, "question", "note", "newsletter", "note")),
            ("21:01", "brief", rest),
            ("23:10", "mail", partial(mail, "contract" if day % 3 else "outage", "newsletter")),
            *at_work * _is_workday(day),
        ]

    def _by_the_owner(self, day: int) -> Plan:
        owner = self.owner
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
            *self._drafts("09", 2 * day),
            ("10:10", "message", owner.make_appointment if day % 2 else owner.add_task),
            ("10:50", "model", owner.mumble),
            *self._drafts("13", 2 * day + 1),
            ("15:10", "message", partial(remind, 0, 17)),
            ("16:10", "message", owner.finish_task),
        ]
        return always + at_work * _is_workday(day)

    def _drafts(self, hour: str, turn: int) -> Plan:
        owner = self.owner
        approve = partial(owner.approve, clicks=2 if turn % 5 == 2 else 1)
        return [
            (f"{hour}:45", "glance", owner.open_draft),
            (f"{hour}:53", *(("glance", owner.reject) if turn % 5 == 1 else ("approval", approve))),
            # If the click got no answer, the card still offers it.
            (f"{hour}:57", "glance", owner.approve),
        ]

    def _with_others(self, day: int) -> Plan:
        if not _is_workday(day):
            return []
        # The first day has one of each kind, so that a short run meets them all.
        count = errands.KINDS if day == self.first_full_day else _ERRANDS_A_DAY
        todays = list(islice(self.errands, count))

        def prepare() -> None:
            for each in todays:
                each.prepare()

        plan: Plan = [
            ("10:02", "meeting", prepare),
            ("12:10", "agent", self.agent.work),
            ("13:25", "errand", self.owner.keep_note if day % 2 else self.owner.promise),
        ]
        for clock, each in zip(_ERRAND_TIMES, todays, strict=False):
            steps = [
                ("errand", each.ask),
                ("glance", each.open_request),
                (each.kind.deck, each.decide),
                ("glance", each.insist),
            ]
            plan += [(_later(clock, 4 * place), *step) for place, step in enumerate(steps)]
        return plan


def _later(clock: str, minutes: int) -> str:
    return f"{datetime.fromisoformat(f'2000-01-01T{clock}') + timedelta(minutes=minutes):%H:%M}"


def _is_workday(day: int) -> bool:
    return date_of(day).weekday() < _SATURDAY
