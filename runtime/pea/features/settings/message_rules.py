"""Changing hours, language, time zone and check-ins in chat."""

from pea.core.messages import message
from pea.core.patterns import lazy_pattern
from pea.language.messages.rule import Said, rule
from pea.language.messages.types import Choice, Intent, Meaning, Question, intent
from pea.language.places import zone_of_place

_SET = "(改|调|设|换|切|调整|设置|切换) [成|为|到|回]"
_NUMERALS = ("一", "二", "三", "四", "五", "六", "七", "八", "九", "十", "十一", "十二")
_PART = "(早上?|上午|中午|下午|晚上?)?"
_CLOCK = _PART + r" ?(\d{1,2}|十[一二]?|[一二两三四五六七八九])[点:]?(半|\d\d)? ?([ap]m)?"
_SPAN = lazy_pattern(f"{_CLOCK} ?(?:到|至|-|~|to|till) ?{_CLOCK}")
# Minutes into the day, and whether the words said which half of it.
Clock = tuple[int, bool]
_NOON = 12 * 60


def _set(key: str, value: str, name: str = "settings") -> Intent:
    return intent(name, "config set", key=key, value=value)


def _clock(part: str | None, hour: str, minute: str | None, meridiem: str | None) -> Clock:
    number = int(hour) if hour.isdigit() else _NUMERALS.index(hour.replace("两", "二")) + 1
    minutes = 30 if minute == "半" else int(minute or 0)
    if (
        meridiem == "pm"
        or (part or "").startswith(("下午", "晚"))
        or (part == "中午" and number < 3)
    ):
        number = number % 12 + 12
    elif meridiem == "am":
        number %= 12
    return number * 60 + minutes, bool(part or meridiem or number > 12 or hour[0] == "0")


def _span(words: str) -> tuple[Clock, Clock] | None:
    match = _SPAN.fullmatch(words)
    return match and (_clock(*match.groups()[:4]), _clock(*match.groups()[4:]))


def _hours(edges: list[int]) -> str:
    clocks = [f"{each // 60 % 24:02}:{each % 60:02}" for each in edges]
    return ",".join(f"{start}-{end}" for start, end in zip(clocks[::2], clocks[1::2], strict=True))


_SPANS = "[从|from] <span> [[和|and] <second:span>]"
_WORK_HOURS = "(work|working|office) hours"


@rule(
    f"[以后] [把] [我的] (工作时间|上班时间) [以后] [{_SET}|是] {_SPANS}",
    f"[set|change] [my] {_WORK_HOURS} [to|are] [now] {_SPANS} [from now on]",
    slots={"span": _span},
)
def work_hours(said: Said) -> Meaning:
    """A bare hour is the next that the clock shows after the one before: 9 to 5."""
    edges = [6 * 60 - 1]
    for minutes, is_sure in (*said.values["span"], *said.values.get("second", ())):
        edges.append(minutes + _NOON if minutes < edges[-1] and not is_sure else minutes)
    return _set("work_hours", _hours(edges[1:]))


@rule(
    f"[以后] [把] [我的] (睡觉时间|睡眠时间|免打扰时间|勿扰时间) [{_SET}|是] [从] <span>",
    "[set|change] [my] (sleep|sleeping|quiet) hours [to|are] [now] [from] <span>",
    slots={"span": _span},
)
def sleep_hours(said: Said) -> Meaning:
    (start, is_sure), (end, _) = said.values["span"]
    is_evening = not is_sure and start >= 7 * 60
    return _set("sleep_hours", _hours([start + _NOON if is_evening else start, end]))


_LANGUAGE = "((zh: 中文|汉语|chinese)|英文|英语|english)"


@rule(
    f"[以后] [把] [语言] ({_SET}|说|用|讲|改用) {_LANGUAGE} [回复|回我|回答|跟我说]",
    f"""((speak|reply|answer|talk) [to me] [in]|use|(switch|change|set) [[the|my] language] to)
    {_LANGUAGE} [from now on]""",
)
def language(said: Said) -> Meaning:
    return _set("language", "zh" if "zh" in said else "en")


def _zone(words: str) -> str | None:
    return zone_of_place(words.rpartition("/")[2].replace("_", " "))


@rule(
    f"[把] 时区 {_SET} <zone> [时间]|({_SET}|按|用) <zone> 时间 [来|算]",
    "(switch|change|move|set) [me|us] [back] to <zone> time|(i'm on|use) <zone> time [now]",
    "[switch|change|set] [my|the] (timezone|time zone) [to] <zone>",
    slots={"zone": _zone},
)
def time_zone(said: Said) -> Meaning:
    return _set("timezone", said.values["zone"], "state")


@rule(
    "[我] [已经|刚] (到|落地|抵达) <zone> [了]",
    "[i|i've] (landed|arrived) in <zone>|i'm in <zone> now",
    slots={"zone": _zone},
)
def arrived(said: Said) -> Meaning:
    zone = said.values["zone"]
    if zone == str(said.now.tzinfo):
        return Intent("none")
    switch = Choice(message("chat.switch"), _set("timezone", zone, "state"))
    return Question(message("chat.switch_zone", zone=zone), (switch,))


@rule(
    "[以后] (会和会|会议|两个会|开会) 之间 [至少] (留|空|隔) <length>",
    "[from now on|always] (leave|keep) [at least] <length> between [my] meetings",
)
def meeting_buffer(said: Said) -> Meaning:
    return _set("scheduling.meeting_buffer_minutes", str(said.minutes), "preference")


_CHECK_INS = "(进度 (询问|确认|追问)|[the] (check-ins|check ins|checkins))"


@rule(
    f"""[以后] ((off: 关掉|关闭|停掉|取消|turn off|stop|disable|no more)|打开|恢复|turn on
    |resume) {_CHECK_INS}""",
    f"[把|turn] {_CHECK_INS} ((off: 关掉|关了|off)|打开|[back] on)",
    "[以后] (off: 别|不要|不用) [再|老] 问我 (做完|做了|完成) [了] (没|没有) [了]",
    "(off: stop|don't) (checking in|check in) [on me|with me]",
    "(off: stop) asking [me] (if|whether) i (finished|did it|am done|have finished)",
)
def check_ins(said: Said) -> Meaning:
    return _set("notifications.ask_after_blocks", "false" if "off" in said else "true")
