"""A day's work settled in a sentence, and the cause of a miss."""

from dataclasses import replace

from pea.core.messages import message
from pea.features.planning.message_rules.many import AND, DONE, named
from pea.language.messages.moments import day_in
from pea.language.messages.rule import Said, rule
from pea.language.messages.types import Meaning, intent

_EXCEPTED = f"<a:task> [{AND} <b:task> [{AND} <c:task>]]"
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
    都 (做了|{DONE}) [{_CAUSES}]""",
    f"[就|只有|只] {_EXCEPTED} {_MISSED} (其他|其它|别的|其余) [的] 都 (做了|{DONE}) [{_CAUSES}]",
    f"""([i] did (everything|it all|all)|(everything|all) [is] done|all of it|everything happened)
    (but|except [for]|apart from) {_EXCEPTED} [{_CAUSES}]""",
    f"""(everything|all) (but|except [for]|apart from) {_EXCEPTED} [is|was|got] (done|finished)
    [{_CAUSES}]""",
    "(今天|今天的|今天排的) 都 (做了|做完了)|都做了|都按计划做了",
    "[i] did (everything|it all) [today|as planned]|[today] [all] went as planned",
)
def all_but(said: Said) -> Meaning:
    settled = intent("progress", "settle", missed=named(said) or None, cause=_cause(said))
    # The evening's card lists other people's work too, which "everything" might have meant.
    waits = (each for each in said.context.referents if each.kind == "waiting")
    owed = [each.title for each in waits if each.at and day_in(each.at) == said.now.date()]
    if named(said) or not owed:
        return settled
    return replace(settled, remark=message("blocks.still_awaited", titles=owed))


@rule(
    f"[今天] (只|就) 做了 {_EXCEPTED} [{_CAUSES}]",
    f"[i] only (did|got to) {_EXCEPTED} [today] [{_CAUSES}]",
    f"([今天|今天的|今天排的] 都没做|今天 (什么|啥) [都|也] 没做) [{_CAUSES}]",
    f"([i] did none of it|none of it happened|[i] got nothing done) [today] [{_CAUSES}]",
)
def only(said: Said) -> Meaning:
    return intent("progress", "settle", done=named(said) or ["none"], cause=_cause(said))


@rule(
    f"[<day>] [的] [<task>] [(missed: {_MISSED} [是]|是)] {_CAUSES}",
    f"[i] (missed: missed|didn't (do|get to)) <task> [<day>] {_CAUSES}",
)
def explain(said: Said) -> Meaning | None:
    if "task" in said and "blocked" in said and not ("missed" in said or "day" in said):
        return None  # It is stuck now, which is a wait and explains no miss.
    task = said.record("task").id if "task" in said else None
    return intent("progress", "task explain", cause=_cause(said), task=task)
