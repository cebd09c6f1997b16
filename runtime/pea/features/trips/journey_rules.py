"""Flights and trains: when they arrive, and that they are late."""

import re
from datetime import datetime, timedelta

from pea.language.messages.moments import is_past
from pea.language.messages.rule import Said, rule
from pea.language.messages.types import Intent, Meaning, Referent, intent
from pea.language.when import Phrase

_FLIGHT, _TRAIN = ("航班", "飞机"), ("高铁", "火车", "动车")
_JOURNEY = f"[我的|回程|去程] [的] (journey: {'|'.join(_FLIGHT + _TRAIN)})"
_ARRIVES = "[才] [能] (落地|到|到达|抵达)"
_LONGEST = timedelta(hours=12)


def _number(words: str) -> str | None:
    """CA4109 or 3U8888, or the train G101."""
    return words.upper() if re.fullmatch(r"[a-z0-9][a-z]\d{3,4}|[gd]\d{1,4}", words) else None


def _journeys(said: Said) -> list[Referent]:
    words = _FLIGHT if said["journey"] in _FLIGHT else _TRAIN
    blocks = (each for each in said.context.referents if each.kind == "block" and not each.repeats)
    return [each for each in blocks if any(word in each.title for word in words)]


def _arrival(start: datetime, clock: Phrase) -> datetime | None:
    """The first time after the start that the clock shows this."""
    assert isinstance(clock.value, datetime)
    times = (
        [clock.value]
        if clock.names_day
        else [
            datetime.combine(start.date() + timedelta(days=days), each.timetz())
            for each in (clock.value, clock.other_half)
            if each
            for days in (0, 1)
        ]
    )
    return min((each for each in times if start < each <= start + _LONGEST), default=None)


@rule(f"{_JOURNEY} <clock> {_ARRIVES}")
def arrives(said: Said) -> Meaning | None:
    journeys = _journeys(said)
    if len(journeys) != 1 or not isinstance(start := journeys[0].at, datetime):
        return None
    end = _arrival(start, said.values["clock"])
    edit = intent("correction", "block edit", block=journeys[0].id, end=end)
    return edit.of(journeys[0]) if end else None


@rule(
    f"{_JOURNEY} (延误|晚点) [了] [改到|改成|推迟到|要|到] <clock> [才] [起飞|飞|开|发车]",
    f"{_JOURNEY} (延误|晚点) [了] <length>",
)
def delayed(said: Said) -> Meaning | None:
    """Only today's can be late."""
    today = [
        (each, each.at)
        for each in _journeys(said)
        if isinstance(each.at, datetime) and each.at.date() == said.now.date()
    ]
    if len(today) != 1:
        return None
    ((journey, was),), clock = today, said.phrase("clock")
    start = _arrival(was, clock) if clock else was + timedelta(minutes=said.minutes or 0)
    return (
        intent("defer", "block edit", block=journey.id, start=start).of(journey) if start else None
    )


@rule(
    f"""[回程|去程|返程] <clock> [的] [航班|飞机|高铁] <number> [起飞]
    [<lands:clock> {_ARRIVES} [<where:words>]]""",
    slots={"number": _number},
)
def booked(said: Said) -> Meaning | None:
    leaves, lands = said.values["clock"], said.phrase("lands")
    end = _arrival(leaves.value, lands) if lands else leaves.until
    if leaves.role != "at" or is_past(leaves.value, said.now) or (lands and not end):
        return None
    if not (lands or any(word in said.words for word in (*_FLIGHT, *_TRAIN, "程", "起飞"))):
        return None
    number = said.values["number"]
    title = f"{'高铁' if number[1].isdigit() else '航班'}{number}" + (
        f"到{said['where']}" if "where" in said else ""
    )
    return intent("event", "event add", title=title, start=leaves.value, end=end)


@rule("[我] [已经|刚] (落地|登机|到酒店|到机场|到家) 了")
def on_the_way(said: Said) -> Meaning:
    return Intent("none")
