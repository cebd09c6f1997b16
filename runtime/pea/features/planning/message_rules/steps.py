"""A time that is given to a task, and the next step to a goal."""

from dataclasses import replace
from datetime import datetime

from pea.language.messages.moments import last_of, stretch_of, value_of
from pea.language.messages.rule import Said, rule
from pea.language.messages.types import Meaning, intent
from pea.language.messages.vocabulary import ESTIMATE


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
