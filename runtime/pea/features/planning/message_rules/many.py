"""Many changes at once."""

from pea.language.messages.moments import first_of, stretch_of, value_of
from pea.language.messages.rule import Said, rule
from pea.language.messages.types import Intent, Meaning, call, intent
from pea.language.messages.vocabulary import TO

_REST = "[的] [(剩下|剩余|其余|其他|没做完|没做|所有|全部) [的]] [任务|事|事情|工作|活|活儿]"
_ALL = "(都|全|全都|全部|一起|统统)"
_EVERYTHING = """(everything [else] [left]|all [of] [my|the] [remaining] [tasks|work]
    |what's left [of]|whatever's left [of]|the rest of)"""
_PUSH = "[往后] (推|推迟|挪|移|延|延后|顺延|改|放)"
_PUSH_EN = "(push|move|defer|postpone|bump)"
_DROP = "(不做了|不要了|取消|放弃|删掉|删了|砍掉|去掉)"
DONE = "(做完了|完成了|搞定了|弄完了|办完了|好了)"
_AIM = "(<project>|<goal>)"
_COUNTS = {"两": 2, "俩": 2, "二": 2, "三": 3, "四": 4, "五": 5, "six": 6, "六": 6}
_COUNTS |= {"two": 2, "both": 2, "three": 3, "four": 4, "five": 5}
_COUNT = f"(count: {'|'.join(_COUNTS)}|2|3|4|5|6)"
_THESE = f"((这|那|上面|以上) ({_COUNT}|几) (个|件|项|条) [事|任务]|这些 [事|任务]|那些)"
_THESE_EN = f"[all] [of] (these|those) [{_COUNT}] [tasks|items|ones]"
AND = "[和|跟|还有|以及|and|&]"
_SEVERAL = f"<a:item> {AND} <b:item> [{AND} <c:item> [{AND} <d:item>]]"


def _period(said: Said, name: str = "when") -> str | None:
    """A day, a part of one or a range, as a command reads it."""
    phrase = said.phrase(name)
    if phrase is None:
        return said.now.date().isoformat()
    start, end = stretch_of(phrase, value_of(phrase), said.now)
    return f"{start.isoformat()}/{end.isoformat()}" if end else None


def named(said: Said) -> list[str]:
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
    f"{_THESE} [{_ALL}] ((done: {DONE})|(drop: {_DROP})|{_PUSH} [{TO}] <to:when>)",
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
    f"{_SEVERAL} {_ALL} ((done: {DONE})|(drop: {_DROP})|{_PUSH} [{TO}] <to:when>)",
    f"{_SEVERAL} (are [both|all]|both|all) (done: done|finished)",
    f"[{_PUSH_EN}] {_SEVERAL} (both|all) [{TO}] <to:when>",
)
def change_several(said: Said) -> Meaning | None:
    """The owner has named each, so there is no list to show."""
    if len(named(said)) < 2:
        return None
    if "to" in said:
        calls = [call("task defer", task=each, until=_until(said)) for each in named(said)]
        return Intent("defer", tuple(calls))
    name, command = ("done", "task finish") if "done" in said else ("drop", "task drop")
    return Intent(name, tuple(call(command, task=each) for each in named(said)))


@rule(
    "[把] <when> [的] [安排|日程|时间] [都|全部] (清空|清掉|腾出来|腾空)",
    "(清空|腾出|腾空) <when> [的] [安排|日程|时间]",
    "(clear|free up|empty) [out] [my] [calendar|schedule] [for|on] <when>",
)
def clear(said: Said) -> Meaning | None:
    period = _period(said)
    return intent("protect", "clear", period=period) if period else None
