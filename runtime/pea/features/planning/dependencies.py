"""Tasks that wait for one another."""

from collections.abc import Iterable
from graphlib import CycleError, TopologicalSorter

from pea.core.errors import PeaError
from pea.core.records import Task


def refuse_cycles(tasks: Iterable[Task]) -> None:
    """Raise, naming the tasks, if open ones depend on one another in a circle."""
    by_id = {task.id: task for task in tasks if task.is_open}
    try:
        TopologicalSorter({key: task.depends_on for key, task in by_id.items()}).prepare()
    except CycleError as error:
        raise PeaError("tasks.cycle", titles=[by_id[key].title for key in error.args[1]]) from None
