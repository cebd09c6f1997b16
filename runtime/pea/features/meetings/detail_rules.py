"""An appointment with its place, people or travel time, and those of one that is booked."""

import re
from datetime import datetime

from pea.core.patterns import lazy_pattern
from pea.language.messages.moments import day_in, is_past, value_of
from pea.language.messages.rule import Said, rule
from pea.language.messages.types import Meaning, intent
from pea.language.when.normalizing import normalize

_A_MEETING = lazy_pattern(
    r"(?:会|会议|评审|面试|复盘|培训|汇报|路演|签约|验收|仪式|典礼|论坛|沙龙|宴|饭|餐|咖啡|茶|见面|面谈|体检|1on1)$"
    r"|^(?:见|拜访|面试|接待|参加)."
    r"|\b(?:meeting|meet|call|lunch|dinner|breakfast|coffee|drinks|interview|review|sync|1:1|1on1"
    r"|workshop|kickoff|visit|appointment|dentist|demo|standup|offsite|catch-?up)\b"
)
# Such a title tells of something else: a wish, a doubt, another's doing, or work for the meeting.
_NO_APPOINTMENT = lazy_pattern(
    r"[不没别他她]|取消|可能|也许|提醒|记得|准备|之前|改到|挪到|推迟"
    r"|\b(?:no|not|don't|can't|cancel|move|push|skip|maybe|might|remind|prepare|before|if"
    r"|is|was|has|had|will|he|she|they|i|we|you|email|send|ask|tell|reschedule)\b|^prep\b"
)
_A_PLACE = lazy_pattern(
    r"(?:室|楼|层|厅|馆|中心|大厦|酒店|饭店|公司|园区|总部|座|线上|腾讯会议|飞书|zoom|teams)\w{0,4}$"
    r"|\b(?:room|office|floor|hq|hotel|boardroom|building)\b"
)
_WAY = """(
    (路上|路程|车程|单程|过去) [大概|大约|差不多] [要|得|需要|留|预留|给我留] <way:length>
    |[it's|it is|allow|with] [a] <way:length>
        (away|travel|travel time|drive|each way|of travel|to get there)
    |(travel|travel time|drive) [is] <way:length>)"""
_NAMES = "<first:name> [[和|跟|、|and|&] <second:name> [[和|跟|、|and|&] <third:name>]]"
_WHERE = "(地点|地址|location|venue) [是|在|is] [:] <where:words>"
_BRING = f"(带上|叫上|带着|参加的有|参会人|bring) [:] {_NAMES}"
_MORE = f"({_WAY}|{_WHERE}|{_BRING})"
_BOOK = "[book|schedule|add] [a|an]"
_LONGEST_WAY = 12 * 60


def _details(said: Said) -> dict[str, object]:
    names = [said.record(slot).title for slot in ("first", "second", "third") if slot in said]
    way = said.phrase("way")
    place = said["where"].strip(" :：")
    return {"place": place or None, "people": ",".join(names) or None, "travel": way and way.value}


def _is_sound(said: Said) -> bool:
    way = said.phrase("way")
    is_too_far = way and isinstance(way.value, int) and way.value > _LONGEST_WAY
    return not (is_too_far or _NO_APPOINTMENT.search(normalize(f"{said['title']} {said['where']}")))


@rule(
    f"[我] <clock> [要] 在 <where:title> (开|召开|有) [个|一个|场] <title> {_MORE}*",
    f"[我] <clock> [要] 在 <where:title> (verb: 跟|和|见|请|参加|面试|接待) <title> {_MORE}*",
    f"[我] <clock> [要] [开|有] [个|一个] <title> [<length>] 在 <where:title> {_MORE}*",
    f"[我] <when> [要] [开|有] [个|一个] <title> <when> 在 <where:title> {_MORE}*",
    f"[我] <clock> [要] [开|有] [个|一个] <title> {_MORE} {_MORE}*",
    f"{_BOOK} <title> <clock> [[for] <length>] (at|in) <where:title> [with {_NAMES}] {_MORE}*",
    f"{_BOOK} <title> (at|in) <where:title> <clock> [[for] <length>] [with {_NAMES}] {_MORE}*",
    f"<clock> <title> (at|in) <where:title> [with {_NAMES}] {_MORE}*",
    f"{_BOOK} <title> <clock> [[for] <length>] ({_MORE}|with {_NAMES}) {_MORE}*",
)
def appointment(said: Said) -> Meaning | None:
    when, title = said.phrase("clock") or said.phrase(), said["verb"] + said["title"]
    if not (when and when.kind == "datetime"):
        return None
    start = value_of(when)
    is_meeting = _A_MEETING.search(normalize(title)) or "way" in said
    if when.role != "at" or is_past(start, said.now) or not (is_meeting and _is_sound(said)):
        return None
    title = "开会" if title == "会" else title
    end = when.until if isinstance(when.until, datetime) else None
    # In words, where they name a zone that the meeting is then shown in.
    begins = said["clock"] or said["when"] if when.zone else start
    given = {"start": begins, "end": end, "minutes": said.minutes} | _details(said)
    return intent("event", "event add", title=title, **given)


@rule(
    f"[去] <block> [的] {_WAY}",
    "[it] takes [about] <way:length> to get to <block>",
    "(allow|add|leave) <way:length> (travel|travel time|of travel) (for|to|before) <block>",
    "<block> [的] (named: 地点|地址) (改到|改在|改成|改为|换到|换成|定在|是|在) <where:title>",
    "<block> (改|改到|改在|改成|换到|挪到|定在|在) <where:title> [开]",
    "<block> (is|is now|will be|has moved|moved) (in|at|on|to) <where:title> [now]",
    "(move|switch) <block> to <where:title>",
    "(set|change) the (named: place|location|venue|room) (of|for) <block> to <where:title>",
)
def details(said: Said) -> Meaning | None:
    block = said.record("block")
    is_place = "where" not in said or "named" in said or _A_PLACE.search(normalize(said["where"]))
    if not (is_place and _is_sound(said)) or re.search("哪|什么|which|what", said["where"]):
        return None
    on = day_in(value_of(block.on)) if block.on and block.repeats else None
    return intent("correction", "block edit", block=block.id, on=on, **_details(said))
