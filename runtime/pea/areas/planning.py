from datetime import datetime

from pea.engine.feature import Feature, Job
from pea.store.desk import Desk

_JOBS = "pea.features.nudges.jobs"


def _reminder_is_due(desk: Desk) -> bool:
    due = "status IN ('open', 'doing') AND (remind_at <= ?1 OR snoozed_until <= ?1)"
    return bool(desk.db.value(f"SELECT 1 FROM tasks WHERE {due}", desk.now))


def nudge_stamp(desk: Desk) -> list[int | None]:
    """Changes whenever a record or a setting does, and with it the time of the next nudge."""
    last_change = desk.db.value("SELECT max(rowid) FROM assistant_actions")
    return [last_change, desk.config.path.stat().st_mtime_ns]


def _nudge_is_due(desk: Desk) -> bool:
    known = desk.db.state("nudges")
    return not known or known["stamp"] != nudge_stamp(desk) or known["next"] <= desk.now.isoformat()


def presence(desk: Desk) -> dict[str, str]:
    """Today, and the last day on which the owner said or changed anything."""
    changed = "SELECT created_at FROM batches WHERE actor != 'tick' ORDER BY rowid DESC LIMIT 1"
    times = filter(None, [desk.db.value(changed), desk.db.state("owner_spoke_at")])
    days = [datetime.fromisoformat(at).astimezone(desk.zone).date().isoformat() for at in times]
    return {"ticked": desk.today.isoformat(), "active": max(days, default="")}


def _calendars_are_due(desk: Desk) -> bool:
    is_subscribed = bool(desk.config.override("calendars.sources"))
    return is_subscribed and desk.db.state("calendars_due", "") <= desk.now.isoformat()


FEATURE = Feature(
    operations={
        "task add": "pea.features.planning.tasks:AddTask",
        "task edit": "pea.features.planning.tasks:EditTask",
        "task start": "pea.features.planning.progress:StartTask",
        "task progress": "pea.features.planning.progress:ReportProgress",
        "task finish": "pea.features.planning.progress:FinishTask",
        "task drop": "pea.features.planning.progress:DropTask",
        "task defer": "pea.features.planning.postponing:DeferTask",
        "task skip": "pea.features.planning.postponing:SkipRound",
        "task snooze": "pea.features.planning.postponing:Snooze",
        "task ack": "pea.features.planning.postponing:Acknowledge",
        "event add": "pea.features.planning.blocks:AddEvent",
        "protect": "pea.features.planning.blocks:Protect",
        "task list": "pea.features.planning.task_views:ListTasks",
        "task show": "pea.features.planning.task_views:ShowTask",
        "why": "pea.features.planning.task_views:Why",
        "block list": "pea.features.planning.timeline:ListBlocks",
        "block edit": "pea.features.planning.block_edits:EditBlock",
        "block cancel": "pea.features.planning.block_edits:CancelBlock",
        "block skip": "pea.features.planning.block_edits:SkipBlock",
        "block confirm": "pea.features.planning.confirming:ConfirmBlock",
        "goal add": "pea.features.planning.goals:AddGoal",
        "goal edit": "pea.features.planning.goals:EditAim",
        "goal list": "pea.features.planning.goals:ListGoals",
        "goal breakdown": "pea.features.planning.breakdown:BreakDown",
        "now": "pea.features.planning.what_now:WhatNow",
        "today": "pea.features.planning.timeline:Today",
        "week": "pea.features.planning.timeline:Week",
        "agenda": "pea.features.planning.timeline:Agenda",
        "calendar add": "pea.features.calendars.subscriptions:AddCalendar",
        "calendar list": "pea.features.calendars.subscriptions:ListCalendars",
        "calendar remove": "pea.features.calendars.subscriptions:RemoveCalendar",
    },
    sections={
        "priority": "pea.features.planning.priority:PriorityRules",
        "calendars": "pea.features.calendars.subscriptions:CalendarSettings",
    },
    health=["pea.features.calendars.subscriptions:checks"],
    jobs=[
        Job("reminders", f"{_JOBS}:fire_reminders", _reminder_is_due, order=10),
        Job(
            "catch_up",
            f"{_JOBS}:welcome_back",
            lambda desk: desk.db.state("presence") != presence(desk),
            order=11,
        ),
        Job("nudges", f"{_JOBS}:nudge", _nudge_is_due, order=12),
        Job(
            "calendars",
            "pea.features.calendars.subscriptions:refresh",
            _calendars_are_due,
            slow=True,
        ),
        Job("nightly_planning", f"{_JOBS}:tidy", lambda _: False),
    ],
)
