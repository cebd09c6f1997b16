"""A time that the owner corrects in the same breath: 明天三点开会，不对，四点."""

from dataclasses import replace
from datetime import date, datetime

from pea.core.patterns import lazy_pattern
from pea.language.messages.moments import clock_near, day_in
from pea.language.messages.utterance import Utterance
from pea.language.when import Phrase

_TO_THE_NEW_TIME = lazy_pattern(
    r"(?:[ ,.。]|哦|啊|不对?|说?错了|应该是|我是说|是|还是|改成|改到|改"
    r"|no|wait|sorry|actually|i mean|make (?:it|that))+"
)
_CORRECTS = lazy_pattern("不|错|我是说|改|还是.*吧|no|sorry|actually|mean")
_AFTER_THE_NEW_TIME = lazy_pattern("[ .。!吧]*")


def with_time_corrected(utterance: Utterance) -> Utterance | None:
    """The message up to its correction, with the new time in the place of its only one."""
    times = [each for each in utterance.phrases.values() if each.kind != "duration"]
    text = utterance.normalized
    if len(times) != 2 or not _AFTER_THE_NEW_TIME.fullmatch(text, times[1].end):
        return None
    old, new = times
    cuts = (at for at in sorted(utterance.breaks) if old.end <= at < new.start)
    cut = next((at for at in cuts if _TO_THE_NEW_TIME.fullmatch(text, at, new.start)), None)
    if cut is None or not _CORRECTS.search(text, cut):
        return None
    if (meant := _merged(old, new)) is None:
        return None
    before = (each for each in utterance.phrases.values() if each.end <= cut)
    return Utterance(utterance.text[:cut], [meant if each is old else each for each in before])


def _merged(old: Phrase, new: Phrase) -> Phrase | None:
    """A new hour keeps the day, and a new day the hour."""
    was, value = old.value, new.value
    if not (isinstance(was, date) and isinstance(value, date)) or new.role not in ("at", old.role):
        return None
    if any(each.until or each.zone or each.doubt for each in (old, new)):
        return None
    # After 下周三, a bare 周四 may be next week's or this week's.
    if new.names_day and day_in(value).isocalendar()[:2] < day_in(was).isocalendar()[:2]:
        return None
    if isinstance(value, datetime) and not new.names_day:
        if not isinstance(was, datetime):
            return None
        return replace(old, value=clock_near(new, [was]), other_half=None)
    if isinstance(value, datetime) or new.part:
        return replace(new, start=old.start, end=old.end, role=old.role)
    moved = datetime.combine(value, was.timetz()) if isinstance(was, datetime) else value
    return replace(old, value=moved, names_day=True, other_half=None)
