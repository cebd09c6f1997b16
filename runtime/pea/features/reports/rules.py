"""Message rules for looking back: the weekly report, and how a goal stands."""

from pea.language.messages.rule import Said, rule
from pea.language.messages.types import Meaning, intent
from pea.language.messages.vocabulary import SHOW

_A = "[一下|下|个|一份|份] [我的]"


@rule(
    f"((帮我|给我|替我) (写|出|整理|做)|起草|草拟|生成|拟) {_A} [<day>] [的] 周报",
    "周报 (草稿|(帮我|给我) (写|出|整理) [一下|下])",
    "[我] (本周|这周) [我] [都] (干|做|完成) 了 [些] (啥|什么|哪些) [事]",
    "(bare: 写 [一下|下|个] 周报)",
    "write my weekly report",
    "(draft|generate|write me|(can|could) you write) [my|a|the] (weekly|status) (report|update)"
    " [for <day>]",
    "(draft|generate) <day> ['s] [weekly|status] report",
)
def weekly_report(said: Said) -> Meaning | None:
    day = said.phrase("day")
    # Beside other words, 写周报 is something to do.
    if "bare" in said and not said.is_whole:
        return None
    if day and (day.period != "week" or day.role != "at"):
        return None
    return intent("answer", "report", week=day and (day.first_day or day.value))


@rule(
    "[目标] <goal> [的|这个] [目标] [的] (进展|进度) [怎么样|怎么样了|如何|到哪了]",
    "[目标] <goal> [的|这个] [目标] (怎么样了|到哪了|[的] 下一步是什么)",
    "how (is|are we doing on|are we tracking on|am i doing on) <goal> [goal] [going|doing]",
    "(what's|what is) (the next step|next|the progress) (for|on) <goal> [goal]",
)
def one_goal(said: Said) -> Meaning:
    return intent("answer", "goal list", words=said.record("goal").id)


@rule(
    f"[{SHOW}] [我的] 目标 (进展|进度) [怎么样|如何]",
    f"[{SHOW}] (我的|所有) [的] 目标 [[都] (有哪些|是什么)]|我 [都] 有 (哪些|什么) 目标",
    f"how are my goals [going|doing]|({SHOW}|what are) my goals",
)
def every_goal(said: Said) -> Meaning:
    return intent("answer", "goal list")
