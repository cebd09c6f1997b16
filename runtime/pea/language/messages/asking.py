"""The questions that the driver and several rules put."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, time, timedelta

from pea.core.messages import Call, Message, message
from pea.language.messages.types import Blank, Choice, Intent, Question, Referent, intent

_QUOTED_CHARACTERS = 60
_MOST_CHOICES = 4
_TIME_ARGUMENTS = ("start", "remind_at", "until", "due")


def excerpt(text: str) -> str:
    words = " ".join(text.split())
    return words if len(words) <= _QUOTED_CHARACTERS else words[:_QUOTED_CHARACTERS] + "…"


def keep_as_task(text: str) -> Choice:
    kept = intent("capture", "task add", title=text)
    return Choice(message("chat.keep_as_task"), replace(kept, is_whole=True))


def keep_as_note(text: str) -> Choice:
    kept = intent("note", "note add", text=text)
    return Choice(message("chat.keep_as_note"), replace(kept, is_whole=True))


def is_kept_whole(choice: Choice) -> bool:
    return choice.intent.is_whole


def _first_moment(at: object) -> object:
    """An argument may also be a span, of which a button shows the start, or the owner's words."""
    if not isinstance(at, str):
        return at
    moment = re.match(r"\d{4}-\d\d-\d\d(?:T[\d:.+-]+)?(?=/|$)", at)
    return moment and moment[0]


def label_of(meant: Intent) -> Message:
    """What a button would do, with its values filled in."""
    if meant.label:
        return meant.label
    given = meant.calls[0].arguments if meant.calls else {}
    at = next((given[name] for name in _TIME_ARGUMENTS if given.get(name)), None)
    named = (given.get(name) for name in ("title", "text", "task", "words", "name", "address"))
    title = meant.about.title if meant.about else next(filter(None, named), None)
    return message(
        "chat.reading",
        name=meant.name,
        title=excerpt(str(title or "")),
        person=given.get("person"),
        at=_first_moment(at),
        was=meant.about.at if meant.about and meant.about.kind == "block" and not at else None,
    )


def choice_of(intents: Sequence[Intent]) -> Choice:
    """One button for all the clauses of a reading."""
    acting = [each for each in intents if each.calls]
    labels = [label_of(each) for each in acting]
    label = labels[0] if len(labels) == 1 else message("chat.all_these", readings=labels)
    calls = tuple(call for each in acting for call in each.calls)
    return Choice(label, Intent(acting[0].name, calls, acting[0].about))


def which(text: str, choices: Sequence[Choice]) -> Question:
    asked = message("chat.which_reading", text=excerpt(text))
    return Question(asked, tuple(choices[:_MOST_CHOICES]), needs_model=True)


def unsure(text: str, likely: Sequence[Choice] = ()) -> Question:
    """Whatever else is offered, the words can be kept whole."""
    kept = keep_as_task(text)
    others = [each for each in likely if each.intent.calls != kept.intent.calls]
    # What no rule can make anything of is as often a fact as something to do.
    noted = [] if likely or text.endswith(("?", "？", "吗")) else [keep_as_note(text)]
    asked = message("chat.which_reading" if others else "chat.unsure", text=excerpt(text))
    return Question(asked, (*others[:_MOST_CHOICES], kept, *noted), needs_model=True)


def not_found(text: str) -> Question:
    """For a guess: the words ask to change a record, and name none that there is."""
    asked = message("chat.nothing_named", text=excerpt(text))
    return Question(asked, (keep_as_task(text),), needs_model=True, names_nothing=True)


def known_or_new(known: Referent, added: Intent, *changes: Choice) -> Question:
    """The words name something that exists, so they may change it and add no second one."""
    choices = (*changes, Choice(message("chat.add_another"), added))
    return Question(message("chat.already_known", title=known.title), choices, needs_model=True)


def unchanged(remark: str | None = None) -> Intent:
    return Intent("none", remark=message(remark or "chat.left_alone"), denies_change=not remark)


def ask_time(
    asked: Message, call: Call, field: str, times: list[datetime], *more: Choice
) -> Question:
    """Offer some times for a call's empty field. Any other time can be typed."""
    choices = [
        Choice(
            message("chat.at", at=each),
            Intent("none", (Call(call.command, call.arguments | {field: each.isoformat()}),)),
        )
        for each in times
    ]
    return Question(asked, (*choices, *more), Blank(call, field))


def likely_times(now: datetime) -> list[datetime]:
    soon = now.replace(second=0) + timedelta(hours=1)
    evening = datetime.combine(now.date(), time(20), now.tzinfo)
    morning = datetime.combine(now.date() + timedelta(days=1), time(9), now.tzinfo)
    return [soon, *([evening] if evening > soon else []), morning]
