"""What the words of a lasting preference mean for the plan. `effects.py` has the keys."""

import re
import unicodedata
from typing import Any

Effect = dict[str, Any]

_EVERY_DAY = list(range(7))
_ALL_DAY = "00:00-12:00,12:00-00:00"
_LUNCH_MINUTES = 60

_BAN = re.compile(
    r"(?:不要|不|别|勿|不许|禁止|少)再?(?:给我)?(?:安排|排|约|开|放|接)"
    r"|(?:不要|别)在.{2,10}(?:安排|排)|不(?:工作|干活|上班|办公|见)|留空|空出来|空着|无会"
    r"|\b(?:no|nothing|never|don'?t|do not|avoid)\b|keep .{1,30} (?:free|clear)|meeting.free"
)
_PLAN_WORDS = r"\b(?:work|tasks?|schedule|book|plan|put|nothing|anything|free|clear)\b"
_BOOKING = re.compile(rf"[^\x00-\x7f]|{_PLAN_WORDS}")
# These take a ban back, or make it depend on something that code cannot judge.
_HEDGE = re.compile(
    r"除非|除了|如果|要是|不是|不再|取消|不用|可以|unless|except|\bif\b|no longer|any ?more"
    r"|don'?t mind|\bfine\b|\bok(?:ay)?\b|\bwith [a-z]"
    r"|[跟和与][^周星礼上下早晚]{1,6}(?:的会|开会)"
)
_MEETINGS = re.compile(r"(?<![不就才也都])会|见客|\b(?:meetings?|calls|appointments?)\b")
# 周会 is one meeting, and what is said of it is no rule for all of them.
_ONE_MEETING = re.compile(
    r"(?<=[^\x00-\x7f])(?<![开排约的有何后把无个放接不就才也都我午上间加参末点半前一二三四五六日天])会"
)
_SET_ASIDE = re.compile("留给|留出|预留")
_WORK = re.compile(r"工作|任务|干活|排活|\b(?:work|tasks?)\b")
_ONLY = re.compile(r"只|都|一律|集中|统一|\b(?:only|all)\b")
_LUNCH = re.compile(r"午饭|午餐|午休|中饭|吃饭|\blunch\b")
_OFF_WORK = re.compile(r"下班|收工|\b(?:leave|finish|stop|done)\b")
_DEEP = re.compile(r"深度|专注|动脑|效率|难的|脑子|deep|focus|hard|productive|best|sharpest")
_DENIAL = re.compile(r"不|别|低|差|n't|\b(?:not?|never)\b")
# By the kinds of work in `rules/priority.yaml`.
_KINDS = {
    "coding": r"代码|编程|\bcod(?:e|ing)\b",
    "writing": r"写|文档|\b(?:writ(?:e|ing)|drafting)\b",
    "review": r"审[核批阅]|\b(?:reviews?|approvals?)\b",
    "research": r"调研|研究|学习|阅读|\b(?:research|study(?:ing)?|reading)\b",
    "contact": r"邮件|电话|\b(?:e-?mails?|calls)\b",
    "admin": r"杂事|杂活|琐事|报销|\b(?:admin|chores|expenses|paperwork)\b",
}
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
    r"(?:[:点](?:([0-5]\d)|(半))? ?([ap]m)?| ?([ap]m)"
    r"|(?= ?(?:-|到|至|to\b|and\b|or\b|on\b|every\b|from\b|$|[,.])))"
)
_CLAUSES = re.compile(
    r"[;。!?\n,]|\.\s|\bbut\b|但|\band (?=no\b|nothing|never|lunch)|\bor (?=on )"
    r"|(?:(?<=mornings)|(?<=afternoons)|(?<=evenings)) (?:or|and) (?=[a-z]+day)"
    r"|(?<=[午上])[和、及](?=周|星期|礼拜)"
)

# Words that a preference may hold besides those above, and that change nothing in it.
_SAYING = (
    r"以后|今后|往后|从现在[起开]始?|从今天起|记住|一般|通常|习惯|喜欢|永远|总是|尽量|固定|时间|比较|任何"
    r"|安排|东西|事情?|每天?|工作日|周末|(?:周|星期|礼拜)[一二三四五六日天、]*|[以之]?[前后]"
    r"|[我你给帮请的了在是要就也再和及到至放排约开做干吃看回处理用来留着最高好更得把活议吧啊点半分钟小时个些那这]"
    r"|\b(?:from|now|on|going|forward|in|future|as|an?|rule|always|usually|prefer|like|remember|i|i'm"
    r"|am|me|my|please|the|to|for|at|of|is|are|it|and|or|but|do|any|every|each|days?|before|after|past"
    r"|until|between|noon|most|more|go(?:es)?|should|be|have|take|keep|want|them|time|stuff|week\w*"
    r"|(?:mon|tue|wed|thu|fri|sat|sun)(?:s?|[a-z]{0,3}days?))\b"
)


def is_wholly_read(text: str) -> bool:
    """`habit` goes by keywords, and so would find a rule in 下午两个会都顺延."""
    text = _normalized(text)
    patterns = (_BAN, _MEETINGS, _WORK, _ONLY, _LUNCH, _OFF_WORK, _DEEP, _CLOCK)
    parts = (f"(?:{each})s?" for each in _PARTS)
    known = (*(each.pattern for each in patterns), *_KINDS.values(), *parts, _SAYING, _PLAN_WORDS)
    read = {
        at for each in known for found in re.finditer(each, text) for at in range(*found.span())
    }
    return all(at in read or not each.isalnum() for at, each in enumerate(text))


def habit(text: str) -> Effect:
    """The effect of the words. Empty if they have none that is certain."""
    text = _normalized(text)
    if _HEDGE.search(text):
        return {}
    clauses = [each for each in _CLAUSES.split(text) if each.strip()]
    spoken = [each for each in clauses if _without_times(each)]
    found = []
    for place, clause in enumerate(clauses):
        # "Monday mornings or Friday afternoons": a bare time shares what is said beside it.
        if clause not in spoken and spoken:
            nearest = min(spoken, key=lambda each: abs(clauses.index(each) - place))
            if _weekdays(nearest) or _hours(nearest):
                clause = f"{clause} {_without_times(nearest)}"
            else:
                clause = f"{clause} {nearest}"
        if (effect := _effect(clause)) and effect not in found:
            found.append(effect)
    if not found:
        return {}
    return found[0] | ({"more": found[1:]} if found[1:] else {})


def speaks_of(text: str, weekdays: list[int], hours: str) -> bool:
    """Whether the words name some of these weekdays or, with no day, these very hours."""
    named = _weekdays(_normalized(text))
    return bool(set(named) & set(weekdays)) if named else _hours(_normalized(text)) == hours


def _normalized(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).lower().replace("週", "周").replace("’", "'")
    return re.sub(r"(?<=\d) (?=点)|(?<=[^\x00-\x7f]) (?=\d)", "", text)


def _without_times(clause: str) -> str:
    days = r"每?(?:周|星期|礼拜)[一二三四五六日天]|\b(?:on )?[a-z]+days?\b|以后|from now on"
    return re.sub(rf"{days}|(?:{'|'.join(_PARTS)})s?", "", clause).strip()


def _effect(clause: str) -> Effect:
    weekdays, hours, clocks = _weekdays(clause), _hours(clause), _clocks(clause)
    days = weekdays or _EVERY_DAY
    kind = next((name for name, words in _KINDS.items() if re.search(words, clause)), None)
    is_meetings, is_work = bool(_MEETINGS.search(clause)), bool(_WORK.search(clause))
    if _ONE_MEETING.search(clause) or (_SET_ASIDE.search(clause) and len(clocks) == 2):
        return {}
    if _BAN.search(clause):
        is_narrow = _DEEP.search(clause) or (kind and not is_meetings)
        if is_narrow or not (weekdays or hours) or (clocks and not hours):
            return {}
        if not (is_meetings or _BOOKING.search(clause)):
            return {}
        return _barred(
            days, hours or _ALL_DAY, is_work or not is_meetings, is_meetings or not is_work
        )
    if _DENIAL.search(clause):
        return {}
    if _LUNCH.search(clause) and clocks and "11:00" <= clocks[0] <= "14:30":
        hours = hours if len(clocks) == 2 and hours else f"{clocks[0]}-{_after_lunch(clocks[0])}"
        return _barred(days, hours) if weekdays else {"lunch": hours}
    if _OFF_WORK.search(clause) and len(clocks) == 1 and clocks[0] >= "14:00":
        return _barred(days, f"{clocks[0]}-00:00")
    if is_meetings and _ONLY.search(clause) and not (weekdays and hours):
        if hours and (rest := _other_hours(hours)):
            return {"no_meetings": [_EVERY_DAY, rest]}
        if weekdays:
            return {"no_meetings": [[n for n in _EVERY_DAY if n not in weekdays], _ALL_DAY]}
    if hours and not weekdays:
        if kind:
            return {"kind_hours": [kind, hours]}
        if _DEEP.search(clause):
            return {"deep_hours": hours}
    return {}


def _barred(days: list[int], hours: str, work: bool = True, meetings: bool = True) -> Effect:
    return {
        name: [days, hours] for name, on in (("no_work", work), ("no_meetings", meetings)) if on
    }


def _after_lunch(clock: str) -> str:
    hour, minute = divmod(int(clock[:2]) * 60 + int(clock[3:]) + _LUNCH_MINUTES, 60)
    return f"{hour:02}:{minute:02}"


def _other_hours(hours: str) -> str:
    edges = ["00:00", *re.split("[-,]", hours), "00:00"]
    return ",".join(f"{a}-{b}" for a, b in zip(edges[::2], edges[1::2], strict=True) if a != b)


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


def _clocks(text: str) -> list[str]:
    is_late = re.search("下午|晚|afternoon|evening|night", text) is not None
    clocks = []
    for hour, minute, half, *meridiem in _CLOCK.findall(re.sub(r"\bnoon\b", "12:00", text)):
        number = int(hour) if hour.isdigit() else _HOURS_ZH.index(hour.replace("两", "二")) + 1
        # Nobody's working day turns on a bare hour before seven in the morning.
        if number < 12 and ("pm" in meridiem or ("am" not in meridiem and (is_late or number < 7))):
            number += 12
        if number < 24:
            clocks.append(f"{number:02}:{minute or ('30' if half else '00')}")
    return clocks


def _hours(text: str) -> str | None:
    clocks = _clocks(text)
    if len(clocks) == 2 and clocks[0] < clocks[1]:
        if re.search(r"before|[点半\d][以之]?前", text) and re.search(
            r"after|[点半\d][以之]?后", text
        ):
            return _other_hours("-".join(clocks))
        return "-".join(clocks)
    if len(clocks) == 1 and clocks != ["00:00"]:
        if re.search(r"[点半\d][以之]?前|before|until", text):
            return f"00:00-{clocks[0]}"
        if re.search(r"[点半\d][以之]?后|after\b|past\b", text):
            # "After 7" and "after 8" speak of the evening, unless the morning is named.
            is_evening = "07:00" <= clocks[0] < "10:00" and not re.search("am|早|上午|morn", text)
            return f"{int(clocks[0][:2]) + 12 * is_evening:02}{clocks[0][2:]}-00:00"
    parts = [hours for words, hours in _PARTS.items() if re.search(words, text)]
    return None if clocks else ",".join(parts) or None
