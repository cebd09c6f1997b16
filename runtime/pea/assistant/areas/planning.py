from datetime import datetime

from pea.assistant.area import Area, Job
from pea.store.desk import Desk

_JOBS = "pea.assistant.planning_jobs"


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


AREA = Area(
    operations={
        "task add": "pea.planning.tasks:AddTask",
        "task edit": "pea.planning.tasks:EditTask",
        "task start": "pea.planning.progress:StartTask",
        "task progress": "pea.planning.progress:ReportProgress",
        "task finish": "pea.planning.progress:FinishTask",
        "task drop": "pea.planning.progress:DropTask",
        "task defer": "pea.planning.postponing:DeferTask",
        "task skip": "pea.planning.postponing:SkipRound",
        "task snooze": "pea.planning.postponing:Snooze",
        "task ack": "pea.planning.postponing:Acknowledge",
        "event add": "pea.planning.blocks:AddEvent",
        "protect": "pea.planning.blocks:Protect",
        "task list": "pea.planning.task_views:ListTasks",
        "task show": "pea.planning.task_views:ShowTask",
        "why": "pea.planning.task_views:Why",
        "block list": "pea.planning.timeline:ListBlocks",
        "block edit": "pea.planning.block_edits:EditBlock",
        "block cancel": "pea.planning.block_edits:CancelBlock",
        "block skip": "pea.planning.block_edits:SkipBlock",
        "block confirm": "pea.planning.confirming:ConfirmBlock",
        "goal add": "pea.planning.goals:AddGoal",
        "goal edit": "pea.planning.goals:EditAim",
        "goal list": "pea.planning.goals:ListGoals",
        "goal breakdown": "pea.planning.breakdown:BreakDown",
        "now": "pea.planning.what_now:WhatNow",
        "today": "pea.planning.timeline:Today",
        "week": "pea.planning.timeline:Week",
        "agenda": "pea.planning.timeline:Agenda",
        "calendar add": "pea.assistant.subscriptions:AddCalendar",
        "calendar list": "pea.assistant.subscriptions:ListCalendars",
        "calendar remove": "pea.assistant.subscriptions:RemoveCalendar",
    },
    sections={
        "priority": "pea.planning.priority:PriorityRules",
        "calendars": "pea.assistant.subscriptions:CalendarSettings",
    },
    health=["pea.assistant.subscriptions:checks"],
    jobs=[
        Job("reminders", f"{_JOBS}:fire_reminders", _reminder_is_due, order=10),
        Job(
            "catch_up",
            f"{_JOBS}:welcome_back",
            lambda desk: desk.db.state("presence") != presence(desk),
            order=11,
        ),
        Job("nudges", f"{_JOBS}:nudge", _nudge_is_due, order=12),
        Job("calendars", "pea.assistant.subscriptions:refresh", _calendars_are_due, slow=True),
        Job("nightly_planning", f"{_JOBS}:tidy", lambda _: False),
    ],
)
