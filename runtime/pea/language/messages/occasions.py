"""The kinds of meeting, by which a title with a clock time is known for an appointment."""

import re
from datetime import datetime, time

from pea.core.patterns import lazy_pattern
from pea.language.messages.title_match import past_verb
from pea.language.messages.titles import is_plain
from pea.language.messages.types import MessageContext, Referent
from pea.language.messages.verbs import opens_with_a_verb
from pea.language.when import Phrase

_JOURNEY_ZH = "航班|飞机|高铁|火车|动车"
_KIND_ZH = (
    f"{_JOURNEY_ZH}|(?<![机社学不散])会|会议|会面|见面|碰头|面试|面谈|评审|复盘|汇报|路演|来访|拜访|饭|[午晚早聚]餐"
    "|饭局|咖啡|喝茶|团建|体检|看[牙病房]|看医生|牙医|复[查诊]|疫苗|培训|讲座|课|考试|答辩|婚礼|演出|电影|直播"
    "|分享|同步|对齐|沟通|电话会|通话|健身|瑜伽|游泳|跑步|打\\w{0,2}球|理发|一对一|1对1|二面|终面|开庭|签约|验收|访谈|宴|1on1|1:1|1v1|call"
)
_CHINESE = lazy_pattern(
    rf".{{0,20}}(?:{_KIND_ZH})|(?:{_JOURNEY_ZH}|飞).+"
    r"|[跟和与同约].{1,12}(?:见|聊|谈|对|过|开会|吃|讨论|沟通|同步|电话|视频).*"
    r"|(?:见|面试|拜访|接待|参加|会见|约见).+"
)
# Going somewhere, or being with someone, is an appointment once it has a clock time.
_OUTING = lazy_pattern(
    r"(?:去(?![年掉除])|陪|参观|考察|视察|调研|巡[检视查店]|走访|[接送带](?:孩子|娃|儿子|女儿|机|站)).*"
    r"|[给向找].{1,8}(?:汇报|述职|演示|讲|聊|谈).*|.{2,6}(?:[找约见]我.*|[聊谈].+)|.{2,8}(?:看现场|巡检)"
)
_KIND_EN = (
    "meeting|mtg|call|sync|stand-?up|retro|1:1|1on1|1-1|one on one|interview|lunch|dinner|breakfast"
    "|brunch|coffee|drinks|appointment|appt|dentist|doctor|flight|train|demo|workshop|class|lesson"
    "|party|offsite|all[- ]?hands|town ?hall|kick-?off|catch[- ]?up|check-?in|chat|review|planning"
    "|session|webinar|gym|yoga|haircut|physio|conference|wedding|concert|visit|training"
)
# A noun phrase: a few words that describe it, the kind of meeting, and with whom or about what.
_ENGLISH = lazy_pattern(
    r"(?:(?!(?:the|an?|my|our|to|for|at|in|on|with|from|and|of)\b)[\w&'-]+ ){0,3}"
    rf"(?:{_KIND_EN})(?: (?:with|w/?|re|about|on|to|at|in) .+)?|"
    "(?:meet|meeting|seeing|interview) .+"
)
_MEALS = {"morning": "早|breakfast", "noon": "午|中饭|lunch", "evening": "晚|dinner|drinks"}
_MEALTIMES = {
    "morning": [time(7, 30), time(8)],
    "noon": [time(12), time(12, 30)],
    "evening": [time(18), time(18, 30), time(19)],
}
_FOCUS = lazy_pattern(
    "专注|深度工作|闭关|写|代码|方案|思考|focus|deep work|heads down|writ|cod(?:e|ing)"
)


def is_occasion(normalized: str, *, journeys_only: bool = False) -> bool:
    # 那个会 points at one that is booked already.
    if re.match("[这那]", normalized) or (journeys_only and not re.match(_JOURNEY_ZH, normalized)):
        return False
    if _is_work_for_one(normalized):
        return False
    return is_plain(normalized) and bool(
        _ENGLISH.fullmatch(normalized) if normalized.isascii() else _CHINESE.fullmatch(normalized)
    )


def is_outing(normalized: str, phrase: Phrase) -> bool:
    """From 3 to 5, whatever the owner does away from the desk is one."""
    if phrase.kind != "datetime" or not is_plain(normalized) or _is_work_for_one(normalized):
        return False
    is_doing = normalized.startswith("在") or opens_with_a_verb(normalized)
    is_stretch = phrase.until and is_doing and not (normalized.isascii() or is_focus(normalized))
    return bool(is_stretch or _OUTING.fullmatch(normalized))


def usual_starts(normalized: str, part: str | None) -> list[time] | None:
    """When a meal begins, if it is one."""
    if not re.search("[饭餐宴]|breakfast|lunch|dinner|drinks", normalized):
        return None
    named = [each for each, words in _MEALS.items() if re.search(words, normalized)]
    if part := part if part in _MEALS else next(iter(named), None):
        return _MEALTIMES[part]
    return [_MEALTIMES["noon"][0], *_MEALTIMES["evening"][1:]]


def meals_called(normalized: str, context: MessageContext) -> list[Referent]:
    """晚饭 is this evening's meal, whatever its title."""
    if not re.fullmatch("[午中晚][饭餐]", normalized):
        return []
    hours = range(17, 23) if normalized[0] == "晚" else range(11, 15)
    return [
        each
        for each in context.referents
        if each.kind == "block" and re.search("[饭餐宴]", each.title) and not each.repeats
        if isinstance(each.at, datetime) and each.at.hour in hours
        if each.at.date() == context.now.date()
    ]


def _is_work_for_one(normalized: str) -> bool:
    """准备周会 and "prepare board meeting" are a verb with its object. "Design review" is not."""
    first, *rest = normalized.split()
    if normalized.isascii():
        is_verb = opens_with_a_verb(first) and first not in ("call", "interview", "review", "visit")
        return bool(past_verb(first)) or (
            is_verb and len(rest) > 1 and rest[1] not in ("with", "w")
        )
    return re.match("准备|整理|确认|预[约订]|通知|[写订买]", normalized) is not None


def is_focus(normalized: str) -> bool:
    return _FOCUS.search(normalized) is not None


def mealtime(normalized: str, phrase: Phrase) -> datetime | None:
    """Dinner at 7 is in the evening, and breakfast at 6 in the morning."""
    other = phrase.other_half
    if other and re.search("晚[饭餐宴会]|dinner|drinks", normalized):
        return other if other.hour >= 17 else None
    return (
        other if other and re.search("早[饭餐]|breakfast", normalized) and other.hour < 12 else None
    )
