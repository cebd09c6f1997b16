"""Time-like words left beside a parse. They show that only a piece of the phrase was read."""

import re

from pea.core.patterns import lazy_pattern
from pea.language.when.days import names_day
from pea.language.when.parser import Fields

_NUMERAL = "[0-9零一二两三四五六七八九十百几]"
_OTHER_ZONE = "(?:他们|她们|他|她|对方|当地|那边|美国|欧洲|澳洲|加拿大)的?时间的?"
_REACH = 28
_UNIT = "(?:day|night|morning|afternoon|evening|eve|week|weekend|fortnight|month)"

_BEFORE = lazy_pattern(
    rf"(?:每个?|每逢|每隔|隔|农历|阴历|旧历|闰|倒数|{_OTHER_ZONE}"
    r"|\b(?:every|each|other|past|half|quarter|next|hundred|hundred and|twice|few|several|"
    r"(?:the|over|in) last|(?:days?|weeks?|months?|weekend) (?:of|before|after|from)|"
    r"the (?:following|previous|preceding|same|prior)|eve of|(?:a week|a fortnight)(?: on)?) )$"
)
# What counts from some other day, or picks out a part, keyed by the start of the phrase.
_BEFORE_OPENING = (
    (re.compile("(?:before|after) "), re.compile(rf"\bthe {_UNIT} $")),
    (re.compile("last "), re.compile(r"\b(?:second|third|2nd|3rd|next)(?:[ -]to)?[ -]$")),
    (re.compile("大"), re.compile("大$")),
    (re.compile("过"), re.compile("[超不]$")),
    (re.compile("周|星期|礼拜"), re.compile(rf"第{_NUMERAL}{{1,2}}个?(?:周|星期)的?$")),
    (re.compile("[a-z]+days"), re.compile(r"\b(?:[0-9]+|two|three|four|five|six) $")),
)
_BEFORE_NO_DAY = lazy_pattern(
    r"(?:次日|翌日|隔天|第二天|当天|当日|那天|同一天|转天)的?$"
    r"|\b(?:next|that|same|following) day,? $"
)
_BEFORE_CLOCK = lazy_pattern("(?:不到|将近|(?<![尽赶最加很])快到?)$")
_BEFORE_MONTH = lazy_pattern(r"\b(?:early|mid|late|middle of|(?:this|same) (?:day|date|time))[ -]$")
_BEFORE_WEEK = lazy_pattern(r"\b(?:this|same) (?:day|time) $")
# These matter only before a number: 两三天, 第3天, 2-3 hours, $12.
_BEFORE_NUMBER = lazy_pattern(
    rf"(?:{_NUMERAL}(?: ?[-~到至或/] ?|[.:]| or | to )?|(?<!出)差|and a "
    # Before a comma, the end of 1on1, Q1 or a flight's number counts nothing.
    rf"|(?<![a-z0-9对:]){_NUMERAL}{{1,2}},)$"
)
# A figure that may be the day, before a phrase that names none: 20下午3点, "20.1 3pm", 1.20 周三.
_BEFORE_UNDATED = lazy_pattern(r"(?:(?<![a-z0-9.])[0-3]?[0-9]\.[0-3]?[0-9]|^[0-3]?[0-9]) ?$")
_AFTER = lazy_pattern(
    rf"(?:半(?![个小天年决导马])|[刻旬]|秒(?!杀)|多(?:钟|[前后])|{_NUMERAL}{{1,3}}(?:点|:[0-9]|刻|分(?![钟析享]))"
    rf"|[./][0-9]|(?<![天日号一二三四五六]):[0-9]| ?{_OTHER_ZONE}"
    r"| ?(?:ago|o'?clock|[ap]m|cst|ist|and a half|after next|past [0-9]+)\b"
    r"| (?:two )?(?:thousand|hundred)\b"
    r"| (?:before|after) (?:next|last)\b|(?:(?<=day)|(?<=tomorrow)) week\b|或者?(?:周|星期|礼拜)"
    r"|(?<=day) after[.,!?]?$| and a bit\b| or (?:the )?[0-9]{1,2}(?:st|nd|rd|th)\b"
    r"| or (?:morning|afternoon|evening|night)\b| '[0-9]{2}\b"
    rf"|的?(?:第{_NUMERAL}{{1,2}}天|次日|翌日|同一天|这个点)"
    r"|(?<=前)[夕夜]|(?<=天)一夜|(?<=钟)多(?!少))"
)
_AFTER_CLOCK = lazy_pattern(
    r" \(?(?!my |our |on |in |the |a |is |this |that |any )[a-z]+ time\b|[多几](?![少个人位])"
    r"|不到|过一点"
)
# 下午山点: a mistyped hour.
_AFTER_PART = lazy_pattern(r"[^\W几早晚快重有吃买喝做写看盘清地景网差来留]点")
_AFTER_REPEAT = lazy_pattern(
    rf"{_NUMERAL}{{1,2}}[次回]|的?(?:农历|阴历|正月|腊月)|,? (?:except|but not)\b|除"
)
_AFTER_PERIOD = lazy_pattern(
    rf"{_NUMERAL}{{1,2}}[号日]|的?(?:第|最后|倒数)|(?<=[度年])[初中](?![步稿审试心国文])"
)


def widened(text: str, start: int, end: int, floor: int, fields: Fields) -> tuple[int, int]:
    """The span with any stray words taken in. `floor` is where the phrase before it ended."""
    reach = max(floor, start - _REACH, text.rfind("\n", 0, start) + 1)
    before = [_BEFORE, *([_BEFORE_NUMBER] if re.match(_NUMERAL, text[start]) else [])]
    if ("hour" in fields and not names_day(fields)) or text.startswith(("周", "星期"), start):
        before.append(_BEFORE_UNDATED)
    before += [words for opening, words in _BEFORE_OPENING if opening.match(text, start)]
    if fields.keys() & {"hour", "part"} and not (names_day(fields) or "freq" in fields):
        before.append(_BEFORE_NO_DAY)
    if "hour" in fields:
        before.append(_BEFORE_CLOCK)
    if "period" in fields:
        before.append(_BEFORE_WEEK if fields["period"].startswith("week") else _BEFORE_MONTH)
    after = [_AFTER]
    if "hour" in fields:
        after.append(_AFTER_CLOCK)
    elif "part" in fields:
        after.append(_AFTER_PART)
    if fields.keys() & {"freq", "step"}:
        after.append(_AFTER_REPEAT)
    if "period" in fields:
        after.append(_AFTER_PERIOD)
    starts = [found.start() for each in before if (found := each.search(text, reach, start))]
    ends = [found.end() for each in after if (found := each.match(text, end, end + _REACH))]
    return min(starts, default=start), max(ends, default=end)


def counts_from(text: str, floor: int, start: int, fields: Fields) -> bool:
    """Whether this is a 今天 or 明天 that counts from the phrase before it, as in 下个月的今天."""
    return text[floor:start] == "的" and "days_on" in fields
