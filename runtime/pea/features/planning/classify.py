"""What a new task is: its priority with the reason, its kind of work, and any twin."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import timedelta

from pea.core.clock import day_of, end_of
from pea.core.messages import Message, message
from pea.core.records import Goal, Project, Task
from pea.core.types import Priority
from pea.features.people.directory import Directory
from pea.features.planning.priority import PriorityRules
from pea.store.database import OPEN
from pea.store.desk import Desk
from pea.store.lookup import normalized

# One title inside another is a likeness only from this length on.
_TELLING_LENGTH = 4
# In lower case only, since the A of "Plan A" tells two things apart.
_ARTICLES = re.compile(r"\b(?:a|an|the|my|our)\s")
_NUMBER = re.compile(r"\d+")


def first_word(text: str, words: Iterable[str]) -> str | None:
    text = unicodedata.normalize("NFKC", text).casefold()
    places = []
    for word in words:
        escaped = re.escape(word.casefold())
        pattern = f"(?<![a-z]){escaped}(?:s|ing|ed)?(?![a-z])" if word.isascii() else escaped
        if word.casefold() in text and (match := re.search(pattern, text)):
            places.append((match.start(), -len(word), word))
    return min(places)[2] if places else None


def rank(desk: Desk, task: Task) -> tuple[Priority, Message]:
    rules = desk.config.get(PriorityRules)
    words = f"{task.title} {task.note or ''}"
    consequence = first_word(words, rules.consequences)
    goal = _goal_of(desk, task)
    if task.due is None:
        some_day = first_word(words, rules.some_day)
        if some_day and not (consequence or goal or task.person):
            return "P3", message("tasks.because.some_day", word=some_day)
        return "P2", message("tasks.because.usual")
    days_left = (day_of(task.due, desk.zone) - desk.today).days
    if consequence and end_of(task.due, desk.zone) - desk.now <= timedelta(hours=rules.harm_hours):
        return "P0", message("tasks.because.harm", word=consequence)
    if days_left <= 0:
        return "P1", message("tasks.because.today")
    if days_left <= rules.near_days:
        if consequence:
            return "P1", message("tasks.because.consequence", word=consequence)
        if task.person and _is_vip(desk, task.person):
            return "P1", message("tasks.because.person", person=task.person)
        if goal:
            return "P1", message("tasks.because.goal", goal=goal.title)
    return "P2", message("tasks.because.usual")


def _goal_of(desk: Desk, task: Task) -> Goal | None:
    project = desk.db.find(Project, task.project_id)
    return desk.db.find(Goal, project.goal_id) if project else None


def _is_vip(desk: Desk, name: str) -> bool:
    return any(each.vip or each.ruling == "important" for each in Directory(desk).matching(name))


def classified(desk: Desk, task: Task) -> Task:
    """The task with its kind of work, and whether that is deep."""
    rules = desk.config.get(PriorityRules)
    kinds = {word: kind for kind, words in rules.categories.items() for word in words}
    category = task.category or kinds.get(first_word(task.title, kinds) or "")
    deep = category in rules.deep_categories and (task.minutes or 0) >= rules.deep_minutes
    return task.changed(category=category, deep=task.deep or deep)


def _bare(title: str) -> str:
    return normalized(_ARTICLES.sub("", title)) or normalized(title)


def likely_duplicate(desk: Desk, task: Task) -> Task | None:
    others = desk.db.run(
        f"SELECT id, title, remind_at IS ? FROM tasks WHERE {OPEN} AND kind = ? AND id != ?",
        task.remind_at,
        task.kind,
        task.id,
    ).fetchall()
    if not others:
        return None
    title, threshold = _bare(task.title), desk.config.get(PriorityRules).duplicate_likeness
    numbers, letters = _NUMBER.findall(title), set(title)

    def likeness(other: str) -> float:
        # "Q1 budget" and "Q2 budget" are two things.
        if numbers and _NUMBER.findall(other) not in ([], numbers):
            return 0
        shorter, longer = (title, other) if len(title) <= len(other) else (other, title)
        if len(shorter) >= max(_TELLING_LENGTH, len(longer) / 2) and shorter in longer:
            return 100
        # The most that they can share. It mostly spares the import.
        shared = min(len(title) - len(letters.difference(other)), len(other))
        if 200 * shared < (threshold - 1) * (len(title) + len(other)):
            return 0
        from rapidfuzz import fuzz

        if not title.isascii():
            # Chinese reorders freely: 给王总发报价 is 把报价发给王总.
            return fuzz.ratio(sorted(title), sorted(other))
        return fuzz.ratio(title, other)

    score, twin = max(
        (likeness(_bare(other)) if same_time or task.kind != "reminder" else 0, key)
        for key, other, same_time in others
    )
    return desk.db.get(Task, twin) if score >= threshold else None
