"""How the owner says how they are, what they prefer, and what was planned wrongly."""

import re
from datetime import datetime, time, timedelta

from pea.core.patterns import lazy_pattern
from pea.language.messages import preferences
from pea.language.messages.moments import last_of, stretch_of, value_of
from pea.language.messages.rule import Said, rule
from pea.language.messages.types import Intent, Meaning, intent
from pea.language.messages.verbs import opens_with_a_verb
from pea.language.messages.vocabulary import SHOW
from pea.language.when.normalizing import normalize

_DAY = timedelta(days=1)
_LONGEST_STATE = timedelta(days=7)
_FEELING = """([我] [今天|昨晚|昨天晚上|最近] [我] (感觉|有点|有点儿|好|很|太|真|真是|特别|实在)*
    (累|困|疲惫|没睡好|失眠|没怎么睡|熬夜|没精神|没状态|状态不好|状态很差|头疼|头痛|头晕|不舒服
    |不太舒服|生病|病|发烧|感冒) [死] [了] [<degrees>]|[我] (好多了|病好了|感冒好了|退烧了)
    |[i'm|i am|i feel|feeling|i'm feeling|been] (so|really|a bit|very|pretty)* (tired|exhausted
    |knackered|wiped|wrecked|drained|rough|sick|ill|unwell|jet lagged|burned out|better)
    |[i] [have|got|'ve got] [a|the] (fever|flu|headache|migraine)|not feeling (well|great)
    |[i] (didn't sleep [well]|barely slept|slept badly) [last night])"""
_GO_EASY = """([今天|下午] [安排|排] [得] (少排点|轻一点|轻松点|轻松一点)|go easy [on me] [today]
    |[a] (light|lighter) day)"""
_LEAVE = """([我] [要] (请假|请个假|请病假|休假|休年假|休息|调休|不上班|歇|(请|休) <length>
    (假|病假|年假))
    |[i'm|i am|i'll be] ((off|out) [sick]|on (leave|vacation|holiday|pto)|ooo|out of [the] office
    |[taking] [a|the] day off))"""
_DAYS = "[<when> [(and|和) <last:when>]]"


def _degrees(words: str) -> str | None:
    return words if re.fullmatch(r"(?:3\d|4[01])(?:\.\d度?|度\d?)", words) else None


@rule(
    f"""{_DAYS} ({_FEELING}|{_GO_EASY}) ({_FEELING}|{_GO_EASY})* {_DAYS} [[for] <length>]
    [{_GO_EASY}]""",
    f"[{_FEELING}] [我] {_DAYS} (leave: {_LEAVE}) {_DAYS} [[for] <length>] [了]",
    "[i'm|i am] (leave: taking|take) <when> off",
    slots={"degrees": _degrees},
)
def state(said: Said) -> Meaning | None:
    when, last = said.phrase(), said.phrase("last") or said.phrase()
    until = last and last_of(last)
    if until and until.toordinal() < said.now.toordinal():
        return None
    noted = intent("state", "memory note", text=said.words, kind="state", until=until)
    if "leave" not in said:
        return noted if preferences.condition(said.words) else None
    # A bare "off" or 休息 is too little to clear a day.
    if not preferences.is_leave(said.words) or not (when or said.minutes or len(said.words) > 3):
        return None
    return noted if "last" in said else _leave(said, noted)


def _leave(said: Said, noted: Intent) -> Intent | None:
    """A state holds whole days of the coming week. Other leave is kept as protected time."""
    now, when, length = said.now, said.phrase(), timedelta(minutes=said.minutes or 0)
    today = datetime.combine(now.date(), time(), now.tzinfo)
    start, end = stretch_of(when, value_of(when), now) if when else (today, today + _DAY)
    is_hours = when is not None and (when.kind == "datetime" or when.part not in (None, "all_day"))
    if when and when.role in ("deadline", "until"):
        start, end = (now, end or start) if is_hours else (today, end)
    elif length >= _DAY and not (when and when.until):
        end = start + length
    elif length and not is_hours:
        return None
    elif length and end is None:
        end = start + length
    if end is None or end <= now:
        return None
    if not is_hours and end <= today + _LONGEST_STATE:
        return noted
    return intent("protect", "protect", title=said.words, start=start, end=end, kind="personal")


_BREAK = lazy_pattern(r"([,，;；。!！\n]|\.\s|(?<=[^\x00-\x7f]) (?=[^\x00-\x7f]))")


def _has_effect(text: str) -> bool:
    """Whether every clause of the words changes the plan."""
    from pea.features.memory.habits import habit, is_wholly_read

    effect = habit(text) if is_wholly_read(text) else {}
    clauses = _BREAK.split(text.strip(" 。.!！"))
    rests = ("".join(clauses[:at] + clauses[at + 1 :]) for at in range(0, len(clauses), 2))
    spoken = [not re.fullmatch(_OPENERS, each.strip().lower()) for each in clauses[::2]]
    is_asked = text.rstrip().endswith(("?", "？", "吗"))
    is_needed = (habit(rest) != effect for rest, said in zip(rests, spoken, strict=True) if said)
    return bool(effect) and not is_asked and all(is_needed)


def _preference(said: Said) -> Intent:
    return intent("preference", "memory note", text=said.words, kind="preference")


_OPENERS = "|记住|以后|今后|from now on|going forward|remember|as a rule"
_LASTING = """(以后|今后|往后|从现在起|从今天起|记住|我 (一般|通常|习惯|喜欢)|from now on
    |going forward
    |in future|as a rule|always|never|remember|i (prefer|usually|always|never|like|work best))"""


@rule(f"{_LASTING} (<words>|<text>)", "<words> (from now on|going forward)")
def preference(said: Said) -> Meaning | None:
    return _preference(said) if _has_effect(said.words) else None


# With no day named, these speak of every day.
_RULE_OF_THUMB = lazy_pattern(
    r"(?:(?:nothing|no (?:meetings|calls|work)) (?:before|after|past)|lunch (?:is )?at) "
    r"[\d:]+ ?(?:[ap]m)?"
    r"|(?:writing|coding|reading|deep work|e-?mails?|calls|admin) in the (?:morning|afternoon)"
)


@rule("<text>", unmarked=True)
def habit_with_no_cue(said: Said) -> Meaning | None:
    is_lasting = preferences.is_lasting(said.words) and not opens_with_a_verb(normalize(said.words))
    is_lasting |= bool(_RULE_OF_THUMB.fullmatch(normalize(said.words).strip(" .!")))
    return _preference(said) if is_lasting and _has_effect(said.words) else None


@rule("(以后|今后) <words> 可以 (排|安排) [工作|会|会议] 了")
def ban_lifted(said: Said) -> Meaning:
    return _preference(said)


@rule(f"{_LASTING} <text>", guess=True)
def preference_among_other_words(said: Said) -> Meaning | None:
    from pea.features.memory.habits import habit

    return _preference(said) if habit(said.words) else None


@rule(
    """<task> ((不该|不应该|不能|别再|不要再) [再] [被] (延期|延后|推迟|往后排|往后推|拖|推) [了]
    |(应该|要|得) (优先|先做|往前排)|往前 (排|放) [点]|排得太 (晚|靠后) [了]|最重要)""",
    "(优先|先) (做|处理) <task>",
    """<task> ((shouldn't|should not) [have] [be|been] (deferred|pushed|postponed|delayed|slip
    |slipped)|(should|must) (come|go) first)""",
    "(prioritize|prioritise|stop (pushing|deferring|postponing)) <task> [back]",
)
def wrongly_planned(said: Said) -> Meaning:
    task = said.record("task").id
    return intent("correction", "memory note", text=said.words, kind="correction", task=task)


@rule(
    "(忘掉|忘记|删掉|删除) (记忆 <words>|[关于] <words> (的|那条|这条) (记忆|规矩))",
    "[把] <words> (的|那条|这条) (记忆|规矩) (忘掉|删掉|删了|不要了)",
    "forget [the|your] (memory|rule) [about|of|on] <words>",
)
def forget(said: Said) -> Meaning:
    return intent("preference", "memory forget", entry=said["words"].removeprefix("about "))


@rule(
    f"[{SHOW}] [我的|你的] 记忆|[都] (记住|记得) [了] [我] [的] (什么|啥|哪些)",
    f"[{SHOW}] [my|your] memory|what do you (remember|know) [about me]",
)
def show(said: Said) -> Meaning:
    return intent("answer", "memory show")
