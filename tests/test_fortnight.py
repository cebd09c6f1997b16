"""Two weeks of an owner's life, with a tick on every minute."""

import random
import re
from collections import Counter
from datetime import datetime, timedelta

from pea.core.records import Block, Review, Task
from pea.engine.tick import tick
from testkit.standins.phone import queue

START = datetime.fromisoformat("2027-01-11T00:00+08:00")
DAYS = [START + timedelta(days=number) for number in range(14)]
WORKDAYS = [day for day in DAYS if day.weekday() < 5]
BRIEFS = ("morning", "midday", "evening", "weekly", "project")


def meetings(chance):
    hours = [(day, hour) for day in WORKDAYS for hour in chance.sample([7.5, 10, 12.5, 15, 17], 2)]
    starts = [day + timedelta(hours=hour) for day, hour in hours]
    return [Block(title="Meeting", start=at, end=at + timedelta(hours=1)) for at in starts]


def live(owner, chance):
    """Returns what was heard and when, and the priority of each notice that was queued."""
    heard, queued, desk = [], {}, owner.desk
    for minute in range(14 * 24 * 60):
        now = desk.clock.fixed = START + timedelta(minutes=minute)
        if now < DAYS[-1] and chance.random() < 1 / 120:
            name = f"<{len(queued)}>"
            queued[name] = chance.choices(["P0", "P1", "P2"], [1, 8, 2])[0]
            queue(owner, name, queued[name])
        if (now.day, now.hour, now.minute) == (14, 14, 0):
            owner("dnd", "on", "--until", "3h")
        ticked = tick(desk)
        assert ticked.model_calls == 0
        heard += [(now, notice["kind"], notice["text"]) for notice in ticked.delivered]
    return heard, queued


def test_a_fortnight(owner):
    chance = random.Random(4)
    blocks = meetings(chance)
    tasks = [Task(title=f"Work {day:%d}", minutes=45, not_before=day.date()) for day in DAYS[:10:3]]
    pills = Task(
        kind="reminder", title="Pills", remind_at=START + timedelta(hours=6.5), rrule="FREQ=DAILY"
    )
    owner.at(START).put(*blocks, *tasks, pills)
    heard, queued = live(owner, chance)

    def days_of(kind):
        return [now.date() for now, each, _ in heard if each == kind]

    def has_p0(text):
        return any(queued[name] == "P0" for name in re.findall(r"<\d+>", text))

    assert days_of("morning") == [day.date() for day in WORKDAYS]
    assert days_of("evening") and set(days_of("evening")) <= set(days_of("morning"))
    assert days_of("weekly") == [DAYS[6].date(), DAYS[13].date()]
    assert days_of("reminder") == [day.date() for day in DAYS]
    assert not days_of("midday")
    assert len(owner.rows(Review)) == sum(kind in BRIEFS for _, kind, _ in heard)

    unasked = [(now, kind, text) for now, kind, text in heard if kind != "reminder"]
    assert all(7 <= now.hour < 23 for now, _, _ in unasked)
    assert not [now for now, _, _ in heard if now.day == 14 and 14 <= now.hour < 17]
    in_meetings = [t for now, _, t in unasked if any(b.start <= now < b.end for b in blocks)]
    assert all(re.fullmatch(r"<\d+>", text) and has_p0(text) for text in in_meetings)
    # On the 14th the owner spoke.
    capped = Counter(now.date() for now, _, text in unasked if now.day != 14 and not has_p0(text))
    assert max(capped.values()) == 3

    # Each notice was said once, or was P2 and counted, or waits for Monday's brief.
    said = Counter(name for _, _, text in heard for name in re.findall(r"<\d+>", text))
    assert set(said.values()) == {1}
    rows = {row["text"]: row for row in owner("notices", "--sent", "--days", 15)["notices"]}
    for name in queued.keys() - said.keys():
        is_counted = (queued[name], rows[name]["reason"]) == ("P2", "counted")
        assert is_counted or rows[name]["state"] == "folded", rows[name]
    assert all(name in said for name, priority in queued.items() if priority == "P0")
    assert owner.desk.counted("errors", START.date()) == 0
