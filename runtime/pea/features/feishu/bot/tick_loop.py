"""The tick, for a process that stays. Each slow job has a thread, so a reminder waits for none."""

import threading
from datetime import datetime, timedelta

from pea.engine import catalogue
from pea.engine.feature import Job
from pea.engine.tick import JOB_FAILED_AT, Show, print_now, tick
from pea.store.desk import Desk

# Jobs are written for cron: a slow or a failing one counts on not being started more often.
_MINUTE = timedelta(minutes=1)


class TickLoop:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self._started: dict[str, tuple[threading.Thread, datetime]] = {}

    def step(self) -> None:
        desk, jobs = self.desk, catalogue.jobs()
        quick = [job.name for job in jobs if not job.slow and not self._has_just_failed(job)]
        tick(desk, quick, slow=False, show=_show_for(desk))
        for job in jobs:
            if job.slow and self._may_start(job):
                thread = threading.Thread(target=self._run, args=[job], name=job.name, daemon=True)
                self._started[job.name] = thread, desk.now
                thread.start()

    def _has_just_failed(self, job: Job) -> bool:
        failed_at = JOB_FAILED_AT.of(job.name).get(self.desk.db)
        return failed_at is not None and abs(self.desk.now - failed_at) < _MINUTE

    def _may_start(self, job: Job) -> bool:
        if job.name in self._started:
            thread, started_at = self._started[job.name]
            if thread.is_alive() or abs(self.desk.now - started_at) < _MINUTE:
                return False
        try:
            return job.is_due(self.desk)
        except Exception:  # The tick meets it again, and reports it.
            return True

    def _run(self, job: Job) -> None:
        with Desk(self.desk.home, self.desk.clock) as desk:
            tick(desk, [job.name], show=_show_for(desk))


def _show_for(desk: Desk) -> Show | None:
    return print_now if desk.settings.channel == "terminal" else None
