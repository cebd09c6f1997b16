"""A list with one task a line."""

import re
from collections.abc import Iterator
from datetime import date
from typing import Any

from pea.core import limits
from pea.core.errors import PeaError
from pea.core.messages import message
from pea.features.transfer.lines import Typed, bad_row, lines_of
from pea.features.transfer.years import in_nearest_year
from pea.language.messages.titles import day_within, describes, trimmed
from pea.language.messages.types import MessageContext
from pea.language.when import find_phrases
from pea.language.when.normalizing import normalize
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
    if not phrases:
        return {"title": text}
    if wrong := next((each for each in phrases if each.kind == "impossible"), None):
        raise bad_row(line, message("when.impossible", text=text[wrong.start : wrong.end]))
    words = normalize(text)
    free = [each for each in phrases if not describes(each, words[: each.start], words[each.end :])]
    days = [p for p in free if isinstance(p.value, date) and not p.doubt and p.role != "start"]
    lengths = [phrase for phrase in free if phrase.kind == "duration"]
    taken = {name: ps[0] for name, ps in (("due", days), ("minutes", lengths)) if len(ps) == 1}
    title = text
    for phrase in sorted(taken.values(), key=lambda phrase: -phrase.start):
        title = f"{title[: phrase.start]} {title[phrase.end :]}"
    title = trimmed(title) if taken else text
    values = {name: phrase.effort or phrase.until or phrase.value for name, phrase in taken.items()}
    if isinstance(due := values.get("due"), date):
        words = text[taken["due"].start : taken["due"].end]
        values["due"] = in_nearest_year(due, words, context.now.date())
    if not days and len(free) < len(phrases) and (near := day_within(title, context)):
        values["due"] = near
    return {"title": title or text, **values}
