"""Works out from the records what is due, does it once, and returns."""

import os
from collections.abc import Callable, Collection
from dataclasses import dataclass, field

from pea.core.errors import PeaError
from pea.core.messages import Notice, message
from pea.engine import catalogue
from pea.engine.feature import Job
from pea.store import outbox
from pea.store.desk import Desk
from pea.store.state import MomentKey

JOB_FAILED_AT = MomentKey("job_failed")


# Puts a notice before the owner's eyes. Only once it returns does the notice count as sent.
Show = Callable[[str], None]


def print_now(text: str) -> None:
    print(text, flush=True)


@dataclass
class Ticked:
    ran: list[str] = field(default_factory=list)
    delivered: list[dict[str, str]] = field(default_factory=list)
    model_calls: int = 0


def tick(
    desk: Desk,
    only: Collection[str] | None = None,
    *,
    slow: bool = True,
    show: Show | None = None,
    delivers: bool = True,
) -> Ticked:
    """Run the due jobs, or `only` those named. With `slow` off, network and model jobs wait."""
    desk.refresh()
    ticked = Ticked()
    calls_before = desk.counted("model_calls")
    jobs = [job for job in catalogue.jobs() if only is None or job.name in only]
    ticked.ran += [job.name for job in jobs if not job.slow and _run(desk, job)]
    if delivers and has_notices(desk):
        ticked.delivered += deliver(desk, show)
    for job in jobs:
        if slow and job.slow:
            if _run(desk, job):
                ticked.ran.append(job.name)
            if delivers and has_notices(desk, "AND state = 'new' AND attempts = 0"):
                ticked.delivered += deliver(desk, show)
    ticked.model_calls = max(0, desk.counted("model_calls") - calls_before)
    return ticked


def has_notices(desk: Desk, condition: str = "") -> bool:
    if os.environ.get("PEA_UNATTENDED") and desk.config.override("channel") in (None, "terminal"):
        return False  # Nobody reads a cron job's output, so notices wait for a terminal.
    return outbox.exists(desk, f"{outbox.DUE} {condition}", desk.now)


def deliver(desk: Desk, show: Show | None = None) -> list[dict[str, str]]:
    return [each for hook in catalogue.hooks(lambda f: f.deliver) for each in hook(desk, show)]


def _run(desk: Desk, job: Job) -> bool:
    try:
        if not job.is_due(desk):
            return False
        if not job.slow:
            return bool(catalogue.load(job.target)(desk))
        return _run_alone(desk, job)
    except Exception as error:  # One failing job holds up no other.
        _report(desk, job, error)
        return False


def _run_alone(desk: Desk, job: Job) -> bool:
    from filelock import FileLock, Timeout

    lock = FileLock(desk.home / f"{job.name}.lock", timeout=0)
    try:
        lock.acquire()
    except Timeout:
        return False
    try:
        return job.is_due(desk) and bool(catalogue.load(job.target)(desk))
    finally:
        lock.release()


def _report(desk: Desk, job: Job, error: Exception) -> None:
    import logging

    known = isinstance(error, PeaError)
    logging.getLogger("pea").error("job %s failed: %r", job.name, error, exc_info=not known)
    desk.count("errors")
    JOB_FAILED_AT.of(job.name).set(desk.db, desk.now)
    problem = error.message if isinstance(error, PeaError) else f"{type(error).__name__}."
    cause = error.code if isinstance(error, PeaError) else type(error).__name__
    # A failure that goes on is told once a week at most.
    key = f"job_failed:{job.name}:{cause}:{desk.today:%G-%V}"
    told = message("common.job_failed", job=job.name, problem=problem)
    outbox.queue(desk, Notice(key, "alert", told, "P1"))
