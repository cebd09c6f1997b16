"""Many changes at once, a day settled in a sentence, causes, a time for a task, a goal's step."""

from dataclasses import replace
from datetime import datetime

from pea.language.messages.moments import first_of, last_of, stretch_of, value_of
from pea.language.messages.rule import Said, rule
from pea.language.messages.types import Intent, Meaning, call, intent
from pea.language.messages.vocabulary import ESTIMATE, TO

_REST = "[的] [(剩下|剩余|其余|其他|没做完|没做|所有|全部) [的]] [任务|事|事情|工作|活|活儿]"
_ALL = "(都|全|全都|全部|一起|统统)"
_EVERYTHING = """(everything [else] [left]|all [of] [my|the] [remaining] [tasks|work]
    |what's left [of]|whatever's left [of]|the rest of)"""
_PUSH = "[往后] (推|推迟|挪|移|延|延后|顺延|改|放)"
_PUSH_EN = "(push|move|defer|postpone|bump)"
_DROP = "(不做了|不要了|取消|放弃|删掉|删了|砍掉|去掉)"
_DONE = "(做完了|完成了|搞定了|弄完了|办完了|好了)"
_AIM = "(<project>|<goal>)"
_COUNTS = {"两": 2, "俩": 2, "二": 2, "三": 3, "四": 4, "五": 5, "six": 6, "六": 6}
_COUNTS |= {"two": 2, "both": 2, "three": 3, "four": 4, "five": 5}
_COUNT = f"(count: {'|'.join(_COUNTS)}|2|3|4|5|6)"
_THESE = f"((这|那|上面|以上) [{_COUNT}|几] (个|件|项|条) [事|任务]|这些 [事|任务]|那些)"
_THESE_EN = f"[all] [of] (these|those) [{_COUNT}] [tasks|items|ones]"
_AND = "[和|跟|还有|以及|and|&]"
_SEVERAL = f"<a:item> {_AND} <b:item> [{_AND} <c:item> [{_AND} <d:item>]]"
_EXCEPTED = f"<a:task> [{_AND} <b:task> [{_AND} <c:task>]]"


def _period(said: Said, name: str = "when") -> str | None:
    """A day, a part of one or a range, as a command reads it."""
    phrase = said.phrase(name)
    if phrase is None:
        return said.now.date().isoformat()
    start, end = stretch_of(phrase, value_of(phrase), said.now)
    return f"{start.isoformat()}/{end.isoformat()}" if end else None


def _named(said: Said) -> list[str]:
    """Once each, since two halves of one title can fill two slots."""
    return list(dict.fromkeys(said.record(name).id for name in "abcd" if name in said))


def _until(said: Said) -> str | None:
    phrase = said.phrase("to")
    return first_of(phrase, said.now).isoformat() if phrase else None


@rule(
    f"[把] <when> {_REST} {_ALL} {_PUSH} [{TO}] <to:when>",
    f"[把] (剩下|剩余|其余) [的] [任务|事|工作] {_ALL} {_PUSH} [{TO}] <to:when>",
    f"[把] <when> (剩下|剩余|其余|没做完) 的 [任务|事|工作] {_PUSH} [{TO}] <to:when>",
    f"{_PUSH_EN} {_EVERYTHING} [for|from|on] [<when>] ['s (tasks|work)] [{TO}] <to:when>",
)
def defer_the_rest(said: Said) -> Meaning | None:
    span = said.phrase("to")
    if span and span.until and "when" not in said and " to " in said["to"]:
        # "Today to tomorrow" has been read as one stretch.
        first = value_of(span).isoformat()
        return intent("defer", "task all", change="defer", during=first, until=span.until)
    during = _period(said)
    if during is None:
        return None
    return intent("defer", "task all", change="defer", during=during, until=_until(said))


@rule(
    f"[把] [所有|全部] (过期|逾期) 的 [任务|事] {_ALL} ({_PUSH} [{TO}] <to:when>|{_DROP})",
    f"""({_PUSH_EN}|(drop: drop)) (everything overdue|all [my|the] overdue [tasks])
    [[{TO}] <to:when>]""",
)
def change_the_overdue(said: Said) -> Meaning | None:
    change = "defer" if "to" in said else "drop"
    if (change == "drop") != ("drop" in said) and said.words.isascii():
        return None
    return intent(change, "task all", change=change, overdue=True, until=_until(said))


@rule(
    f"[把] {_AIM} [项目|目标] [下|下面|里|底下] {_REST} {_ALL} {_DROP} [了]",
    f"""(取消|放弃|删掉|砍掉) {_AIM} [项目|目标] [下|下面|里|底下] [的] (所有|全部) [的]
    (任务|事|工作)""",
    f"(drop|cancel|delete|scrap|kill) {_EVERYTHING} (under|in|for|on) [the] {_AIM} [project|goal]",
)
def drop_a_project(said: Said) -> Meaning:
    return _of_project(said, "drop")


@rule(
    f"[把] {_AIM} [项目|目标] [下|下面|里|底下] {_REST} {_ALL} {_PUSH} [{TO}] <to:when>",
    f"{_PUSH_EN} {_EVERYTHING} (under|in|for|on) [the] {_AIM} [project|goal] [{TO}] <to:when>",
)
def defer_a_project(said: Said) -> Meaning:
    return _of_project(said, "defer")


def _of_project(said: Said, change: str) -> Intent:
    aim = said.record("project" if "project" in said else "goal")
    # A goal's own project has its title, and both readings must then be the same one.
    return intent(change, "task all", change=change, project=aim.title, until=_until(said))


@rule(
    f"{_THESE} [{_ALL}] ((done: {_DONE})|(drop: {_DROP})|{_PUSH} [{TO}] <to:when>)",
    f"{_THESE_EN} [are|'re] [all] (done: done|finished|complete)",
    f"(done: finished|done with) {_THESE_EN}|(drop: drop|cancel|delete) {_THESE_EN}",
    f"mark {_THESE_EN} [as] (done: done)|{_PUSH_EN} {_THESE_EN} [{TO}] <to:when>",
)
def change_these(said: Said) -> Meaning:
    name = next(each for each in ("done", "drop", "defer") if each in said or each == "defer")
    count = said["count"].lower()
    chosen: dict[str, object] = {"shown": _COUNTS.get(count) or int(count or 0)}
    if quoted := said.context.quoted:
        items = (each for each in said.context.referents if each.kind in ("task", "waiting"))
        chosen["tasks"] = [each.id for each in items if each.title in quoted] or None
    change = "finish" if name == "done" else name
    return intent(name, "task all", change=change, until=_until(said), **chosen)


@rule(
    f"{_SEVERAL} {_ALL} ((done: {_DONE})|(drop: {_DROP})|{_PUSH} [{TO}] <to:when>)",
    f"{_SEVERAL} (are [both|all]|both|all) (done: done|finished)",
    f"[{_PUSH_EN}] {_SEVERAL} (both|all) [{TO}] <to:when>",
)
def change_several(said: Said) -> Meaning | None:
    """The owner has named each, so there is no list to show."""
    if len(_named(said)) < 2:
        return None
    if "to" in said:
        calls = [call("task defer", task=each, until=_until(said)) for each in _named(said)]
        return Intent("defer", tuple(calls))
    name, command = ("done", "task finish") if "done" in said else ("drop", "task drop")
    return Intent(name, tuple(call(command, task=each) for each in _named(said)))


@rule(
    "[把] <when> [的] [安排|日程|时间] [都|全部] (清空|清掉|腾出来|腾空)",
    "(清空|腾出|腾空) <when> [的] [安排|日程|时间]",
    "(clear|free up|empty) [out] [my] [calendar|schedule] [for|on] <when>",
)
def clear(said: Said) -> Meaning | None:
    period = _period(said)
    return intent("protect", "clear", period=period) if period else None


_BECAUSE = "[因为|是因为|because|because of|since]"
_CAUSES = f"""{_BECAUSE} ((interrupted: [我] [一直] 被 [会|会议|电话|开会|别的事|急事|人]
    [给] (打断|耽误|占|冲) [掉] 了|(一直在|都在|一直) 开会|会太多 [了]
    |临时有 (会|事|急事)|[i] [was|got] interrupted
    [by] [a] [meeting|meetings|call|calls]|meetings [got in the way|ran over]|too many meetings
    |[i] [was] [stuck] in meetings [all day])
    |(underestimated: [时间] 估 (少|短) 了|低估了|比想的 (难|久|费时间)|[i] underestimated [it]
    |[it] took longer than [i] (expected|thought))
    |(blocked: [被] 卡住了|在等别人|缺 (数据|材料|资料)|(数据|材料|资料) 没到|[i] [was|got] blocked
    |[i] [was] waiting (on|for) (others|someone|data))
    |(tired: 当时太累了|[i] was too tired))"""
_MISSED = "(没做|没做成|没做完|没来得及 [做]|没顾上)"


def _cause(said: Said) -> str | None:
    names = ("interrupted", "underestimated", "blocked", "tired")
    return next((name for name in names if name in said), None)


@rule(
    f"""[今天|今天的|今天排的] 除了 {_EXCEPTED} [之外|以外] [其他|其它|别的|其余] [的]
    都 (做了|{_DONE}) [{_CAUSES}]""",
    f"[就|只有|只] {_EXCEPTED} {_MISSED} (其他|其它|别的|其余) [的] 都 (做了|{_DONE}) [{_CAUSES}]",
    f"""([i] did (everything|it all|all)|(everything|all) [is] done|all of it|everything happened)
    (but|except [for]|apart from) {_EXCEPTED} [{_CAUSES}]""",
    "(今天|今天的|今天排的) 都 (做了|做完了)|都做了|都按计划做了",
    "[i] did (everything|it all) [today|as planned]|[today] [all] went as planned",
)
def all_but(said: Said) -> Meaning:
    return intent("progress", "settle", missed=_named(said) or None, cause=_cause(said))


@rule(
    f"[今天] (只|就) 做了 {_EXCEPTED} [{_CAUSES}]",
    f"[i] only (did|got to) {_EXCEPTED} [today] [{_CAUSES}]",
    f"([今天|今天的|今天排的] 都没做|今天 (什么|啥) [都|也] 没做) [{_CAUSES}]",
    f"([i] did none of it|none of it happened|[i] got nothing done) [today] [{_CAUSES}]",
)
def only(said: Said) -> Meaning:
    return intent("progress", "settle", done=_named(said) or ["none"], cause=_cause(said))


@rule(
    f"[<day>] [的] [<task>] [{_MISSED}] [是] {_CAUSES}",
    f"[i] (missed|didn't (do|get to)) <task> [<day>] {_CAUSES}",
)
def explain(said: Said) -> Meaning:
    task = said.record("task").id if "task" in said else None
    return intent("progress", "task explain", cause=_cause(said), task=task)


@rule(
    "[我] <when> [我] [来|用来|留给|留着|加班|专心] (做|写|弄|搞|看|改|赶|处理|准备) <task>",
    "[把] <task> (放|排|安排) (在|到) <when> (做|写|弄)",
    "[i'll|i will|let me] (do|work on|write) <task> <when>",
    "<when> [i'll|i will] (do|work on) <task>",
    "use <when> (for|on) <task>|book <task> [for] <when>",
)
def give_time(said: Said) -> Meaning | None:
    when, task = said.phrase(), said.record("task")
    if when is None or when.role != "at":
        return None
    start, end = stretch_of(when, value_of(when), said.now)
    if not isinstance(when.value, datetime):
        # A part of the working day is the planner's to fill. An evening is the owner's to offer.
        if when.part != "evening":
            return None
        start, end = max(start.replace(hour=20), said.now), None
    return replace(intent("event", "task book", task=task.id, start=start, end=end), about=task)


_STEP = """(先|首先|第一步 [是] [先]|下一步 [是]|接下来|[the|my] (first|next) step [is] [to]
    |first|start by)"""


@rule(
    f"[我] [(marked: {_STEP})] [<when>] <action> [{ESTIMATE}] [<when>]",
    f"(marked: (第一步|下一步) [是]|(first|next) step [is]) <action:title> [{ESTIMATE}] [<when>]",
)
def step(said: Said) -> Meaning | None:
    """The answer to "what is the first step?"."""
    goal = next((each for each in said.context.referents if each.kind == "awaiting"), None)
    when = said.phrase()
    if goal is None or not ("marked" in said or goal.is_implied):
        return None
    # With no marker, a clock time or a long length makes it an appointment or another aim.
    if "marked" not in said and (when or (said.minutes or 0) > 24 * 60):
        return None
    due = when and last_of(when)
    return intent(
        "capture", "task add", title=said["action"], minutes=said.effort, due=due, goal=goal.id
    )
