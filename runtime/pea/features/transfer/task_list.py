"""A list with one task a line."""

import re
from collections.abc import Iterator
from datetime import date
from typing import Any

from pea.core import limits
from pea.core.errors import PeaError
from pea.core.messages import message
from pea.features.transfer.lines import Typed, bad_row, lines_of
from pea.language.messages.clause import Clause
from pea.language.messages.patterns import MARKS_OF_A_KIND
from pea.language.messages.rules.modifiers import is_near_day, modifiers
from pea.language.messages.rules.moments import naming_times
from pea.language.messages.types import MessageContext
from pea.language.when import find_phrases
from pea.render.progress import counted
from pea.store.desk import Desk

_BULLET = re.compile(
    r"(?:[-*+•·]\s+|[•·]|[(（]?\d{1,4}(?:[)）、．]|\.(?!\d))\s*)?(?:\[([ xX]?)\]\s*)?"
)


def listed_tasks(desk: Desk, text: str) -> Iterator[Typed]:
    items = list(_items(text))
    # Counted first, since reading the time words is the slow part.
    if sum(not is_done for _, _, is_done in items) > limits.OPEN_TASKS:
        raise PeaError("errors.too_many_tasks", limit=limits.OPEN_TASKS)
    context = MessageContext(desk.local_now, desk.settings.workdays)
    for line, title, is_done in counted(items, "lines_read"):
        yield line, _task(context, line, title) | ({"status": "done"} if is_done else {})


def _items(text: str) -> Iterator[tuple[int, str, bool]]:
    """Each task's line and words, and whether it is ticked."""
    for line, typed in enumerate(lines_of(text, limits.MESSAGE_CHARACTERS), 1):
        typed = typed.strip().rstrip(";；")
        bullet = _BULLET.match(typed)
        title = typed[bullet.end() :] if bullet else typed
        is_heading = re.match(r"#+\s", typed) or typed.endswith((":", "："))
        if re.search(r"\w", title) and not is_heading:
            yield line, title, bool(bullet and (bullet[1] or "").strip())


def _task(context: MessageContext, line: int, text: str) -> dict[str, Any]:
    """One sure deadline and one length are taken out. Any other time words stay in the title."""
    phrases = find_phrases(text, context.now, context.workdays)
    if not phrases or len(phrases) > MARKS_OF_A_KIND:
        return {"title": text}
    clause = Clause.of(text, phrases, context)
    if wrong := clause.phrases("impossible"):
        raise bad_row(line, message("when.impossible", text=clause.words_of(wrong[0])))
    describing = modifiers(clause)
    near_days = [each for each in describing if is_near_day(clause, each) and not each.doubt]
    free = [each for each in phrases if each not in describing + naming_times(clause)]
    days = [p for p in free if isinstance(p.value, date) and not p.doubt and p.role != "start"]
    lengths = [phrase for phrase in free if phrase.kind == "duration"]
    taken = {name: ps[0] for name, ps in (("due", days), ("minutes", lengths)) if len(ps) == 1}
    title = text
    for phrase in sorted(taken.values(), key=lambda phrase: -phrase.start):
        title = f"{title[: phrase.start]} {title[phrase.end :]}"
    title = Clause.of(title, [], context).trimmed().text if taken else text
    taken = ({"due": near_days[0]} if near_days and not days else {}) | taken
    values = {name: phrase.effort or phrase.until or phrase.value for name, phrase in taken.items()}
    return {"title": title or text, **values}
