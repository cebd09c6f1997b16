"""The questions that several rules put."""

from datetime import datetime, time, timedelta

from pea.core.messages import Call, Message, message
from pea.language.messages.clause import Clause
from pea.language.messages.types import Blank, Choice, Intent, Question, Referent, intent

_QUOTED_CHARACTERS = 60


def excerpt(clause: Clause) -> str:
    words = " ".join(clause.words.split())
    return words if len(words) <= _QUOTED_CHARACTERS else words[:_QUOTED_CHARACTERS] + "…"


def keep_as_task(clause: Clause, title: str = "") -> Choice:
    return Choice(
        message("chat.keep_as_task"), intent("capture", "task add", title=title or clause.words)
    )


def unsure(clause: Clause) -> Question:
    asked = message("chat.unsure", text=excerpt(clause))
    return Question(asked, (keep_as_task(clause),), needs_model=True, needs_subject=True)


def known_or_new(known: Referent, added: Intent, *changes: Choice) -> Question:
    """The words name something that exists, so they may change it and add no second one."""
    another = Choice(message("chat.add_another"), added)
    return Question(message("chat.already_known", title=known.title), (*changes, another))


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
    return [soon, *[evening] * (evening > soon), morning]
