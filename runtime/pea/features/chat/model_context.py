"""The small, bounded digest that a model needs. It is in English, whatever the owner reads."""

from datetime import date, datetime, timedelta

from pea.core.clock import start_of
from pea.core.messages import message
from pea.core.records import Goal, Task
from pea.engine import catalogue
from pea.features.memory.effects import live_entries
from pea.features.memory.settings import MemoryRules
from pea.features.planning.agenda import blocks_between
from pea.store.database import OPEN
from pea.store.desk import Desk
from pea.store.operations import Answer, Query

_TITLE_CHARACTERS = 80


def _short(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= _TITLE_CHARACTERS else f"{line[: _TITLE_CHARACTERS - 1]}…"


def _section(heading: str, lines: list[str], characters: int) -> list[str]:
    kept = []
    for line in lines:
        characters -= len(line) + 3
        if characters < 0:
            break
        kept.append(f"- {line}")
    more = [f"- and {len(lines) - len(kept)} more"] if len(kept) < len(lines) else []
    return [f"{heading}:", *kept, *more] if lines else []


def digest(desk: Desk) -> str:
    def when(moment: date) -> str:
        if isinstance(moment, datetime):
            return f"{moment.astimezone(desk.zone):%a %Y-%m-%d %H:%M}"
        return f"{moment:%a %Y-%m-%d}"

    def task_line(task: Task) -> str:
        facts = [
            task.priority if task.kind == "task" else task.kind,
            task.due and f"due {when(task.due)}",
            task.not_before and f"from {when(task.not_before)}",
            task.minutes and f"{task.minutes} min",
            task.person and _short(task.person),
            task.defer_count and f"deferred {task.defer_count}x",
        ]
        return f"[{task.id}] {_short(task.title)} ({', '.join(str(f) for f in facts if f)})"

    tasks = desk.db.select(Task, OPEN, order="coalesce(due, remind_at, '9'), priority")
    ahead = blocks_between(desk, desk.now, start_of(desk.today + timedelta(days=2), desk.zone))
    blocks = [
        f"[{block.id}] {when(block.start)}, {block.minutes} min, {block.block_type} "
        + _short(block.title)
        for block in ahead
        if block.block_type != "WORK"
    ]
    entries = sorted(live_entries(desk), key=lambda entry: entry.layer != "profile")
    memory = [f"[{entry.id}] {entry.layer}: {_short(entry.text)}" for entry in entries]
    goals = [f"[{goal.id}] {_short(goal.title)}" for goal in desk.db.select(Goal, OPEN)]
    head = (
        f"Now: {when(desk.now)} {desk.settings.timezone}. Language: {desk.settings.language}. "
        f"Work hours: {desk.settings.work_hours}."
    )
    hooks = catalogue.hooks(lambda feature: feature.needs_attention)
    waiting = _section("Needs attention", [_short(e) for hook in hooks for e in hook(desk)], 400)
    head = "\n".join([head, *waiting])
    # The rest is for the heading line and each section's own.
    room = desk.config.get(MemoryRules).context_characters - len(head) - 160
    return "\n".join(
        [
            head,
            *_section("Open tasks", [task_line(task) for task in tasks], room // 2),
            *_section("Today and tomorrow", blocks, room // 5),
            *_section("Memory", memory, room // 5),
            *_section("Goals", goals, room // 10),
        ]
    )


class Context(Query):
    """Print the digest that a model needs: the time, open tasks, appointments and memory.

    Example: pea context
    """

    def run(self, desk: Desk) -> Answer:
        text = digest(desk)
        return Answer({"text": text}, message("common.verbatim", text=text))
