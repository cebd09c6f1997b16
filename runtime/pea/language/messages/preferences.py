"""What the owner's words about themselves mean for the plan."""

import re
import unicodedata
from typing import Any, Literal

Condition = Literal["ill", "tired", "well", "off", "away"]

_LEAVE = (
    r"[请請][了个個]?(?:[\d一两二三四五六七半]+个?(?:天|周|小时))?[病事年]?假|[休病年]假|不上班"
    r"|调休(?!.?班)|[天午一二三四五六日](?:休息|歇)(?![不得])"
    r"|\b(?:days? off|on (?:leave|vacation|holiday|pto)|ooo|out of (?:the )?office"
    r"|tak(?:e|ing) .{1,24} off|(?:off|out) sick)\b"
    r"|(?:^|\bi'?m |\bam )(?:off|out) (?:to[dm]|tmr|this|next|on |for \w+ (?:day|week)|until|till"
    r"|all |mon|tue|wed|thu|fri)"
)
_CONDITIONS: dict[Condition, str] = {
    "well": r"不累|好多了|恢复了|(?:病|感冒|发烧|流感)(?:已经|都|全)?好了|退烧了|烧退了"
    r"|状态(?:很|不错|好)|精神(?:很|不错|好)"
    r"|not (?:tired|ill|sick)|\bbetter\b|recovered|feel(?:ing)? (?:great|fine|good)",
    "ill": r"生病|病了|发烧|發燒|感冒|病假|住院|\b(?:ill|sick|fever|flu)\b",
    "off": _LEAVE,
    "tired": r"累|困|疲|乏|没睡|失眠|熬夜|缺觉|头[疼痛晕]|不舒服|轻一点|轻松点|状态[不很]?[差好佳]"
    r"|没精神|没状态|脑子|tired|exhausted|drained|wiped|knackered|sleep|slept|headache|migraine"
    r"|unwell|lighter|low energy|burn(?:ed|t) out|jet.?lag|not feeling",
    "away": r"出差|在路上|旅行|travel|\btrip\b|on the road",
}
_LASTING = re.compile(
    r"以后|今后|往后|从现在|从今|永远|一律|总是|一直|每[天周个次]|长期|都不?要|都别|习惯|偏好|喜欢"
    r"|from now on|always|never|going forward|in (?:the )?future|every|each|\bprefer|as a rule"
    r"|(?:days|mornings|afternoons|evenings|weekends)\b"
)
_NO_WORK = re.compile(
    r"(?:不要|不|别|勿|不许|禁止)再?(?:给我)?(?:安排|排)(?!.{0,3}会)"
    r"|不(?:工作|干活|上班|办公)|留空|空出来"
    r"|no (?:work|tasks)"
    r"|(?:don'?t|do not|never) (?:work|(?:schedule|book|plan|put)(?!.{0,8}meeting))"
    r"|keep .{1,30} (?:free|clear)|nothing (?:before|after|on)"
)
_DEEP = re.compile(r"深度|专注|动脑|效率|难的|写作|写东西|deep|focus|hard|productive|writing|best")
_PARTS = {
    r"上午|早上|早晨|morning": "00:00-12:00",
    r"中午|午休|午饭|lunch": "12:00-14:00",
    r"下午|afternoon": "12:00-18:00",
    r"晚上|夜里|evening|night": "18:00-00:00",
}
_WEEKDAYS_ZH = "一二三四五六日"
_WEEKDAYS_EN = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_HOURS_ZH = ("一", "二", "三", "四", "五", "六", "七", "八", "九", "十", "十一", "十二")
_CLOCK = re.compile(
    r"(?<![周期拜\d])(\d{1,2}|十[一二]?|[一二两三四五六七八九])"
    r"(?:[:点](?:([0-5]\d)|(半))? ?([ap]m)?| ?([ap]m)|(?= ?(?:-|到|至|to\b|and\b|$|[,.])))"
)


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).lower().replace("週", "周").replace("’", "'")


def condition(text: str) -> Condition | None:
    text = _folded(text)
    return next((name for name, words in _CONDITIONS.items() if re.search(words, text)), None)


def is_leave(text: str) -> bool:
    """Whether the owner takes time off, for illness or not."""
    return condition(text) in ("ill", "off") and re.search(_LEAVE, _folded(text)) is not None


def is_absence_ahead(text: str) -> bool:
    """Whether a length in the words is still to come. In 病了三天 it is behind."""
    is_behind = re.search(r"已经|[天周]了|\bbeen\b|\bwas\b", _folded(text))
    return not is_behind and (is_leave(text) or condition(text) == "away")


def is_lasting(text: str) -> bool:
    """Whether the words themselves say "always", as the profile requires."""
    return _LASTING.search(_folded(text)) is not None


def habit(text: str) -> dict[str, Any]:
    """The effect of a lasting preference on the planner. Empty if it has none that is certain."""
    for clause in re.split(r"[;。!?\n]|\.\s|,|\bbut\b|但", _folded(text)):
        weekdays, hours = _weekdays(clause), _hours(clause)
        if _NO_WORK.search(clause):
            if (weekdays or hours) and not _DEEP.search(clause):
                return {"no_work": [weekdays or list(range(7)), hours or "00:00-12:00,12:00-00:00"]}
        elif hours and _DEEP.search(clause) and not re.search(r"不|别|低|差|n't|\bnot?\b", clause):
            return {"deep_hours": hours}
    return {}


def speaks_of(text: str, weekdays: list[int], hours: str) -> bool:
    """Whether the words name some of these weekdays or, with no day, these very hours."""
    named = _weekdays(_folded(text))
    return bool(set(named) & set(weekdays)) if named else _hours(_folded(text)) == hours


def _weekdays(text: str) -> list[int]:
    days = {5, 6} if re.search("周末|weekend", text) else set()
    for first, last in re.findall(r"(?:周|星期|礼拜)(.)[到至-](?:周|星期|礼拜)(.)", text):
        days.update(range(_WEEKDAYS_ZH.find(first), _WEEKDAYS_ZH.find(last) + 1))
    for run in re.findall(
        r"(?:周|星期|礼拜)([一二三四五六日天、]+?)(?=[^一二三四五六日天、点]|.点|$)", text
    ):
        days.update(_WEEKDAYS_ZH.index(each) for each in run.replace("天", "日").replace("、", ""))
    for name in re.findall(r"\b(mon|tue|wed|thu|fri|sat|sun)(?:s?|[a-z]{0,3}days?)\b", text):
        days.add(_WEEKDAYS_EN.index(name))
    return sorted(days - {-1})


def _hours(text: str) -> str | None:
    is_late = re.search("下午|晚|afternoon|evening|night", text) is not None
    clocks = []
    for hour, minute, half, *meridiem in _CLOCK.findall(text):
        number = int(hour) if hour.isdigit() else _HOURS_ZH.index(hour.replace("两", "二")) + 1
        # Nobody's working day turns on a bare hour before seven in the morning.
        if number < 12 and ("pm" in meridiem or ("am" not in meridiem and (is_late or number < 7))):
            number += 12
        if number < 24:
            clocks.append(f"{number:02}:{minute or ('30' if half else '00')}")
    if len(clocks) == 2 and clocks[0] < clocks[1]:
        return "-".join(clocks)
    if len(clocks) == 1 and clocks != ["00:00"]:
        if re.search(r"[点半\d][以之]?前|before|until", text):
            return f"00:00-{clocks[0]}"
        if re.search(r"[点半\d][以之]?后|after\b|past\b", text):
            return f"{clocks[0]}-00:00"
    parts = [hours for words, hours in _PARTS.items() if re.search(words, text)]
    return None if clocks else ",".join(parts) or None
