"""The commonest ways to announce a trip."""

import re
from dataclasses import replace
from datetime import timedelta

from pea.core.messages import message
from pea.core.patterns import lazy_pattern
from pea.language.messages.moments import day_in, value_of
from pea.language.messages.rule import Said, rule
from pea.language.messages.types import Blank, Choice, Meaning, Question, call, intent
from pea.language.places import zone_of_place

_DAY_MINUTES = 24 * 60
_SHAPED_LIKE_A_PLACE = lazy_pattern(r"[一-鿿]{2,6}|[a-z][a-z']+(?: [a-z]+){0,2}")
# Whoever else goes, whether it happens, and what is done there are no part of its name.
_NO_PLACE = lazy_pattern(
    r"[我你他她不没别跟和与带陪去到在要的了想还或是前后]|取消|可能|安排|报销|申请|准备|一趟"
    r"|\b(?:to|for|with|and|or|not|the|my|is|was|off|on|in|see|meet|maybe|cancell?ed|booked)\b"
)
_BARE_WEEKDAY = lazy_pattern(r"(?:周|星期|礼拜).|(?:on )?[a-z]+", re.IGNORECASE)
# As a deadline these mean one day, but no trip is meant to be on just that day.
_ROUGHLY = lazy_pattern(r"[月年][底末初中]|旬|\b(?:end|start|beginning|early|mid|late)\b", re.I)
_ME = "[我] [要|得|会|将]"
_I_AM = "[i'm|i am|i'll be|i will be|i have|i've got]"


def _place(words: str) -> bool | None:
    is_shaped = _SHAPED_LIKE_A_PLACE.fullmatch(words) and not _NO_PLACE.search(words)
    return True if zone_of_place(words) or is_shaped else None


def _city(words: str) -> bool | None:
    return True if zone_of_place(words) else None


@rule(
    f"[我] <day> [[和] <next:day>] {_ME} (去|到|飞|在|人在) [一趟|趟] <where:town> 出差 [<length>]",
    f"[我] <day> {_ME} [去] 出差 [<length>] [去|到|在] <where:town> [<length>]",
    f"{_ME} (去|到) <where:town> 出差 <day> [<length>]",
    f"{_ME} 出差 [去|到] <where:city> <day> [<length>]",
    "[我] <day> <where:city> 出差 [<length>]",
    f"[我] <day> {_ME} [都] (在|人在|去) <where:city> [[待|呆] <length>]",
    f"{_I_AM} [on|going on] [a] (business trip|work trip|trip) (to|in) <where:town> "
    "<day> [[for] <length>]",
    f"{_I_AM} (travelling|traveling) to <where:town> <day> [[for] <length>]",
    f"{_I_AM} (in|going to|off to|away in) <where:city> <day> [[for] <length>] "
    "[on business|for work]",
    f"<day> {_I_AM} (in|[a] [business|work] trip to) <where:city> [[for] <length>]",
    f"[我] <day> {_ME} (去|到|飞) <where:city> [出差] <back:day> (回|回来|返回)",
    f"{_I_AM} (going to|flying to|off to) <where:city> <day> [and] [coming] back <back:day>",
    f"{_I_AM} (flies: flying to) <where:city> <day> [[for] <length>]",
    "<where:city> [business|work] trip <day> [[for] <length>]",
    slots={"town": _place, "city": _city},
)
def trip(said: Said) -> Meaning | None:
    days = said.phrase("day")
    assert days
    first = day_in(value_of(days))
    last = day_in(days.until or first)
    if following := said.phrase("next"):
        if days.until or following.until or value_of(following) != first + timedelta(days=1):
            return None
        last = value_of(following)
    if days.until and not days.period and said["day"].lower().endswith("next week"):
        # In "Tuesday to Thursday next week", both days are next week's.
        first = last - timedelta(days=(last - first).days % 7)
    if days.role not in ("at", "start") or days.part not in (None, "all_day"):
        return None
    if "length" in said:
        count, rest = divmod(said.minutes or 0, _DAY_MINUTES)
        if (
            rest
            or not count
            or (days.until and not days.period and (last - first).days != count - 1)
        ):
            return None
        last = last if days.period else first + timedelta(days=count - 1)
    elif days.role == "start" and not days.until:
        return None
    if back := said.phrase("back"):
        last = day_in(value_of(back))
        # In "leaving next Wednesday, back Friday", it is the Friday after that.
        if last < first and _BARE_WEEKDAY.fullmatch(said["back"]):
            last = first + timedelta(days=(last - first).days % 7)
        if days.until or back.until or back.role != "at" or last < first:
            return None
    elif "flies" in said and last == first:
        return None
    if last < said.now.date():
        return None
    place = said["where"]
    first = max(first, said.now.date()) if days.period else first
    meant = intent("trip", "trip add", place=place, period=f"{first}/{last}")
    meant = replace(meant, label=message("trips.choice", place=place, first=first, last=last))
    # "In Shenzhen next week" is all of it, where "going there next week" names no days.
    is_staying = re.search(r"在|\bin\b", said.words, re.IGNORECASE) and "length" not in said
    is_whole = days.period in (None, "weekend") or (is_staying and days.period == "week")
    if not is_whole or _ROUGHLY.search(said["day"]):
        assert meant.label
        blank = Blank(call("trip add", place=place), "period")
        whole = (Choice(meant.label, meant),) if days.period == "week" else ()
        return Question(message("trips.which_days", place=place), whole, blank)
    return meant
