"""What others owe by now, by person, with the owner's three choices."""

from dataclasses import dataclass
from datetime import date

from pea.core.clock import day_of
from pea.core.messages import Button, Call, Message, button, message
from pea.core.records import Task
from pea.core.widths import clipped
from pea.features.people.dealings import everything_owed
from pea.features.planning.priority import PriorityRules
from pea.store.desk import Desk

_NAME_COLUMNS = 16
_TITLE_COLUMNS = 40


@dataclass(frozen=True)
class Due:
    # Empty where the rows name nobody.
    person: str
    tasks: list[Task]
    line: Message
    choices: tuple[Button, ...]


def expected_on(desk: Desk, task: Task) -> date:
    """Its own day, or the day on which work with no date is asked about."""
    if task.due:
        return day_of(task.due, desk.zone)
    wait_days = desk.config.get(PriorityRules).follow_ups.wait_days
    return desk.settings.workdays.shift(day_of(task.created_at, desk.zone), wait_days)


def due_by_person(desk: Desk, day: date | None = None) -> list[Due]:
    """What is expected on that day or was before it, whoever is furthest behind first."""
    day, found = day or desk.today, []
    for person, owed in everything_owed(desk).items():
        if tasks := [task for task in owed if expected_on(desk, task) <= day]:
            items = [
                {
                    "title": clipped(task.title, _TITLE_COLUMNS),
                    "days_late": task.due and max((desk.today - expected_on(desk, task)).days, 0),
                }
                for task in tasks
            ]
            line = message("delegation.due", person=person, items=items)
            found.append(Due(person, tasks, line, choices(desk, person, tasks)))
    return found


def choices(desk: Desk, person: str, tasks: list[Task]) -> tuple[Button, ...]:
    """Chase, wait and done. Of several items, done asks which."""
    wait_days = desk.config.get(PriorityRules).follow_ups.wait_days
    later = desk.settings.workdays.shift(desk.today, wait_days)
    name = clipped(person or tasks[0].title, _NAME_COLUMNS)
    waits = (Call("task defer", {"task": task.id, "until": later.isoformat()}) for task in tasks)
    wait = Button(message("delegation.buttons.wait", name=name, day=later), tuple(waits))
    label = message("delegation.buttons.done", name=name)
    done = button(label, "task finish", task=tasks[0].id)
    if not person:
        return (wait, done) if len(tasks) == 1 else (wait,)
    if len(tasks) > 1:
        done = button(label, "people show", name=person, received=True)
    return (
        button(message("delegation.buttons.chase", name=name), "people chase", name=person),
        wait,
        done,
    )
