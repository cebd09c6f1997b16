"""The progress of long work, on standard error, for someone who is watching a terminal."""

import sys
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, TypeVar

from pea.core.types import Language
from pea.render.text import entry

if TYPE_CHECKING:
    from rich.progress import Progress

T = TypeVar("T")

# Only a command opens a display, so the same work in a tick, `pea chat` or `pea serve` is quiet.
_displays: list[tuple["Progress", Language]] = []


@contextmanager
def showing(doing: str, language: Language) -> Iterator[None]:
    """A line that lasts as long as the work. `doing` is a key of `sentences/progress.yaml`."""
    if not sys.stderr.isatty():
        yield
        return
    from rich import progress
    from rich.console import Console

    display = progress.Progress(
        progress.TextColumn("{task.description}"),
        progress.BarColumn(),
        progress.TaskProgressColumn("{task.completed}/{task.total}"),
        progress.TimeElapsedColumn(),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
    )
    display.add_task(_words(doing, language), total=None)
    _displays.append((display, language))
    try:
        with display:
            yield
    finally:
        _displays.pop()


def counted(items: Collection[T], doing: str) -> Iterator[T]:
    """The items, counted on a line of their own while a display is showing."""
    return measured(items, doing, len(items), lambda _: 1)


def measured(items: Iterable[T], doing: str, total: int, size: Callable[[T], int]) -> Iterator[T]:
    """As `counted`, for items that each make up `size` of the total."""
    if not (_displays and total):
        yield from items
        return
    display, language = _displays[-1]
    line = display.add_task(_words(doing, language), total=total)
    try:
        for item in items:
            yield item
            display.advance(line, size(item))
    finally:
        display.remove_task(line)


def _words(doing: str, language: Language) -> str:
    return str(entry(f"progress.{doing}")[language])
