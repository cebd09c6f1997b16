"""`pea dnd`. It is kept as a setting, so that it is audited and can be undone."""

from datetime import datetime, timedelta
from typing import Any

from pydantic import Field

from pea.core.clock import end_of, start_of
from pea.core.errors import PeaError
from pea.core.messages import button, message
from pea.core.records import Task
from pea.features.notices.notification_rules import NotificationRules
from pea.features.notices.quiet import do_not_disturb
from pea.language import resolve
from pea.store import outbox
from pea.store.database import OPEN
from pea.store.operations import Command
from pea.store.unit_of_work import UnitOfWork

_SETTING = "notifications.dnd_until"
_NAMED_REMINDERS = 3


class DndOn(Command):
    """Hold every notice, reminders too, until a time or until `pea dnd off`.

    Example: pea dnd on --until 15:00
    Example: pea dnd on --until 2h
    """

    skill = "communications"

    until: str | None = Field(None, description="When it ends: a time, a day or a length.")

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        until = _end(work, self.until) if self.until else None
        work.configure(_SETTING, until or "open", NotificationRules)
        reminders = work.db.select(
            Task,
            f"{OPEN} AND coalesce(snoozed_until, remind_at) BETWEEN ? AND ?",
            work.now,
            (until or work.now + timedelta(days=1)) - timedelta(seconds=1),
            order="coalesce(snoozed_until, remind_at)",
        )
        told = message(
            "notices.dnd_on",
            until=until,
            lets_p0=work.config.get(NotificationRules).p0_in_dnd,
            reminders=[
                {"title": task.title, "at": task.snoozed_until or task.remind_at}
                for task in reminders[:_NAMED_REMINDERS]
            ],
            more=len(reminders[_NAMED_REMINDERS:]),
        )
        work.tell(told.offering(button(message("notices.end_dnd"), "dnd off")))
        return {"dnd": True, "until": until, "reminders_held": [task.id for task in reminders]}


def _end(work: UnitOfWork, text: str) -> datetime:
    try:
        moment = resolve.moment(text, work.local_now, work.settings.workdays)
    except PeaError as no_time:
        try:
            moment = work.now + timedelta(minutes=resolve.minutes(text))
        except PeaError:
            raise no_time from None
    # "Until Monday" ends as Monday begins, and "today" lasts the day.
    end = (end_of if moment == work.today else start_of)(moment, work.zone)
    if end <= work.now:
        raise PeaError("notices.dnd_in_past", until=end)
    return end


class DndOff(Command):
    """End do-not-disturb. What it held arrives as one message.

    Example: pea dnd off
    """

    skill = "communications"

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        was_on = do_not_disturb(work) is not None
        work.configure(_SETTING, None, NotificationRules)
        held = outbox.value(work, "count(*)", "state = 'held' AND reason = 'dnd'")
        work.tell(message("notices.dnd_off", was_on=was_on, held=held))
        return {"dnd": False, "held": held}
