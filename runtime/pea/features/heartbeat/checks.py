"""The checks that need only the store."""

from datetime import timedelta

from pea.core.clock import end_of
from pea.core.messages import Message, message
from pea.core.records import AuditRow, Task
from pea.engine import catalogue
from pea.engine.tick import JOB_FAILED_AT
from pea.features.agents.activity import count_runs
from pea.features.agents.runs.records import Run
from pea.features.heartbeat.findings import CheckResult, Finding
from pea.store.database import OPEN
from pea.store.desk import Desk

# An action that is still unfinished after this long is not merely in progress.
_IN_PROGRESS = timedelta(minutes=15)
# A failing job is tried again at each tick, so an older failure has passed.
_STILL_FAILING = timedelta(hours=1)
_RECENT = timedelta(days=7)


def queue(desk: Desk) -> CheckResult:
    tasks = desk.db.value(f"SELECT count(*) FROM tasks WHERE {OPEN} AND kind = 'task'")
    running, queued = count_runs(desk, "running"), count_runs(desk, "queued")
    return CheckResult(message("checks.queue", tasks=tasks, running=running, queued=queued))


def promises(desk: Desk) -> CheckResult:
    findings = tuple(
        Finding(
            f"{task.id}:{task.due}",
            message("checks.overdue", title=_title(task), person=_person(task), due=task.due),
            task_id=task.id,
        )
        for task in desk.db.select(Task, f"{OPEN} AND kind != 'reminder' AND due IS NOT NULL")
        if task.due and end_of(task.due, desk.zone) <= desk.now
    )
    return CheckResult(message("checks.count", count=len(findings)), findings)


def _title(task: Task) -> Message | str:
    """Readings may go to a model, which a private task's words must not."""
    return message("checks.private_task", id=task.id) if task.private else task.title


def _person(task: Task) -> str | None:
    return None if task.private else task.person


def interrupted(desk: Desk) -> CheckResult:
    actions = desk.db.select(
        AuditRow,
        "failure_state != '' AND failure_state != 'failed' AND updated_at BETWEEN ? AND ?",
        desk.now - _RECENT,
        desk.now - _IN_PROGRESS,
    )
    findings = tuple(
        Finding(
            row.id,
            message("checks.unfinished", action=row.action, at=row.created_at),
            needs_judgement=True,
        )
        for row in actions
    )
    # Each of these was offered to the owner when it was noticed, so it is listed and no news.
    runs = [run.name for run in desk.db.select(Run, "state = 'interrupted'")]
    return CheckResult(message("checks.interrupted", actions=len(findings), runs=runs), findings)


def failing_jobs(desk: Desk) -> list[Finding]:
    failed = {job.name: JOB_FAILED_AT.of(job.name).get(desk.db) for job in catalogue.jobs()}
    return [
        Finding(f"job_failed:{name}", message("checks.job_failing", job=name))
        for name, at in sorted(failed.items())
        if at and name != "heartbeat" and desk.now - at <= _STILL_FAILING
    ]


def sync(desk: Desk) -> CheckResult:
    hooks = catalogue.hooks(lambda feature: feature.connections)
    health = {name: state for hook in hooks for name, state in hook(desk).items()}
    if not health:
        return CheckResult(message("checks.none_set_up"))
    findings = tuple(
        Finding(name, message("checks.not_syncing", name=name))
        for name, state in health.items()
        if state not in ("ok", "unchecked")
    )
    unknown = sum(state == "unchecked" for state in health.values())
    return tally(len(health), findings, unknown)


def tally(total: int, findings: tuple[Finding, ...], unknown: int = 0) -> CheckResult:
    well = total - len(findings) - unknown
    return CheckResult(message("checks.well", well=well, total=total, unknown=unknown), findings)
