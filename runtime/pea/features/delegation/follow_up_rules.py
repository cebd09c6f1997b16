"""Message rules for what happens to work that is owed: it comes, slips, moves on or is chased."""

import re
from datetime import timedelta

from pea.features.people.spoken_names import is_person_of, other_person
from pea.language.messages.moments import day_in, last_of
from pea.language.messages.rule import Said, rule
from pea.language.messages.types import Meaning, Referent, intent

_GAVE = """(发我|发给我|给我|交给我|交|交上来|发来|发过来|给到
    |提交|搞定|做完|做好|弄好|办好|办完|完成)"""
_SAYS = "<name> [那边] (说|讲|反馈)"
_SAYS_EN = "<name> (says|said) [that]"
_LATER = "[要|得|会|想|需要] (延到|延期到|推到|推迟到|拖到|改到|晚到)"
_UNDER_WAY = """((在|还在|正在) (做|弄|写|推进|跟|审|处理|走流程) [了|中]|进行中
    |[已经] (做|完成|写) 了 (一半|大半)|快 (好|做完|完成|完|搞定) 了|差不多了
    |还没 (好|做完|完|弄完|开始)|[已经] 开始 [做] 了|有进展 [了])"""
_UNDER_WAY_EN = """(half done|halfway [done|there]|(almost|nearly) (done|ready|there)
    |on track|in progress|under way|underway|not (done|ready) [yet])"""


def _owed(said: Said) -> Referent | None:
    """The named row if it is that person's, or else the only thing that they owe."""
    if "waiting" in said:
        record = said.record("waiting")
        return record if is_person_of(said, record) else None
    rows = (each for each in said.context.referents if each.kind == "waiting")
    theirs = [each for each in rows if is_person_of(said, each)]
    return theirs[0] if len(theirs) == 1 else None


@rule(
    f"<name> [已经|刚|刚刚] 把 <waiting> {_GAVE} 了",
    f"<name> [已经|刚|刚刚] {_GAVE} 了 <waiting>",
    f"<waiting> <name> [那边] [已经|刚|刚刚] {_GAVE} 了",
    f"{_SAYS} <waiting> [已经] {_GAVE} 了",
    "<name> [has|just|has just] (delivered|sent|sent me|sent over|gave me|handed in|submitted"
    "|finished|completed) <waiting>",
    f"{_SAYS_EN} <waiting> is (done|finished)",
    "[i] (got|received) <waiting> from <name>",
)
def delivered(said: Said) -> Meaning | None:
    record = _owed(said)
    return intent("done", "task finish", task=record.id) if record else None


@rule(f"<name> (的|把) <waiting> (表|表格|清单|结果|数据|报告) [已经|刚] {_GAVE} 了")
def result_delivered(said: Said) -> Meaning | None:
    """What comes of 统计库存 is a 库存表. Where the title names a paper, another is not it."""
    record = _owed(said)
    is_inquiry = record and re.match("统计|整理|汇总|盘|查|核|梳理|调研", record.title)
    return intent("done", "task finish", task=record.id) if record and is_inquiry else None


@rule(
    f"({_SAYS} <waiting>|<waiting> {_SAYS}) [要|得|会] (晚|推迟|延|延期) <length> [给|交]",
)
def days_later(said: Said) -> Meaning | None:
    record, (days, rest) = _owed(said), divmod(said.minutes or 0, 24 * 60)
    if not (record and record.at and days) or rest:
        return None
    due = max(day_in(record.at), said.now.date()) + timedelta(days=days)
    return intent("defer", "task edit", task=record.id, due=due)


@rule(
    f"{_SAYS} <waiting> {_LATER} <when>",
    "<name> [的] <waiting> 只 <words> (剩下的|其余的|其他的) <when> [给|交]",
    f"<waiting> {_SAYS} {_LATER} <when>",
    f"({_SAYS} <waiting>|<waiting> {_SAYS}) [要] <when> 才能 (给|给我|交|好|出来)",
    "[<waiting>] [再] 给 <name> (宽限到|延到) <when>",
    "(give <name>|<name> (needs|has|asked for)) <when> (for|on|to finish) <waiting>",
    "(give <name>|<name> needs) <until:when>",
    f"{_SAYS_EN} <waiting> (will slip|slips|is slipping|is delayed|will be late) [to] <when>",
)
def more_time(said: Said) -> Meaning | None:
    record, when = _owed(said), said.phrase("when") or said.phrase("until")
    if not record or not when or ("until" in said and when.role != "until"):
        return None
    return intent("defer", "task edit", task=record.id, due=last_of(when))


@rule(
    """<waiting> ([要|得|会] (晚|推迟|延) (<length>|点|几天)|[他|她] [还] 没 (给|交|好|做完))
    [[他|她] 说] <when> [才] [能] (给|给我|交|好|出来|再催|再问)""",
    "<waiting> <when> 再 (催|问)",
    "<waiting> (他|她) [说] <when> (给|给我|发我|交)",
)
def comes_later(said: Said) -> Meaning:
    until = last_of(said.values["when"])
    return intent("defer", "task defer", task=said.record("waiting").id, until=until)


@rule(
    f"{_SAYS} <waiting> {_UNDER_WAY}",
    f"<waiting> <name> [那边] [说] {_UNDER_WAY}",
    f"{_SAYS_EN} <waiting> is {_UNDER_WAY_EN}",
    "<name> (is [still] working on|[has] started [on]|is halfway through) <waiting>",
)
def news(said: Said) -> Meaning | None:
    record = _owed(said)
    return intent("progress", "task progress", task=record.id, note=said.words) if record else None


@rule(
    "(催|催催|催一下|催下|催一催) <person> [的] [<waiting>]",
    "(写|拟|起草) [个|一条|一句|一段] [话|消息] (催|催一下) <person>",
    "(chase|chase up|nudge) <person> [(about|on|for) <waiting>]",
    "(draft|write) a (chaser|nudge) (to|for) <person>",
)
def chase(said: Said) -> Meaning | None:
    rows = (each for each in said.context.referents if each.kind == "waiting")
    named = [said.record("waiting")] if "waiting" in said else rows
    if not any(is_person_of(said, each, "person") for each in named):
        return None
    return intent("answer", "people chase", name=other_person(said, "person") or said["person"])
