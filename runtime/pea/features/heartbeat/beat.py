"""One beat: check activity, run the checks, build the card, send it, log it, take the snapshot."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from pea.core.errors import PeaError
from pea.core.messages import Message, Notice, message
from pea.core.records import new_id
from pea.features.agents.activity import STILL_AT_IT, count_runs, is_stopped
from pea.features.heartbeat import ask_agent, findings, held_card, history, prompt
from pea.features.heartbeat.activity import outside
from pea.features.heartbeat.findings import UNKNOWN, CheckResult, CheckResults, Finding
from pea.features.heartbeat.history import TOLD
from pea.features.heartbeat.run_checks import run_checks
from pea.features.heartbeat.schedule import due_beat
from pea.features.heartbeat.settings import HeartbeatSettings, Report, report_mode
from pea.features.heartbeat.timing import Beat
from pea.features.notices import job_guard
from pea.render.text import renderer
from pea.store import outbox
from pea.store.desk import Desk


def on_tick(desk: Desk) -> bool:
    """The tick holds the heartbeat's lock, and delivers the card afterwards."""
    beat = due_beat(desk)
    if beat:
        Beating(desk, beat, delivers=False).carry_out()
    return beat is not None


@dataclass
class Beating:
    desk: Desk
    beat: Beat
    delivers: bool = True
    steps: list[str] = field(default_factory=list)
    failures: dict[str, Message] = field(default_factory=dict)
    busy: bool = False
    results: CheckResults = field(default_factory=dict)
    news: list[Finding] = field(default_factory=list)
    woke: str | None = None
    remark: str | None = None
    delivered: list[dict[str, str]] = field(default_factory=list)
    committed: bool = False

    def carry_out(self) -> None:
        """A step that fails holds up no later one that can do without it. The first is raised."""
        desk, started_at = self.desk, self.desk.now
        settings = desk.config.get(HeartbeatSettings)
        with self._step("activity", vital=True):
            self._check_activity()
        with self._step("checks", vital=True):
            self.results = run_checks(desk)
        told = TOLD.get(desk.db)
        with self._step("wake"):
            self._wake(told)
        if is_stopped(desk):
            # The stop came during the beat and ended any wake, so the host is not at fault.
            if self.beat.cause != "manual":
                return
            with self._step("wake", vital=True):
                raise PeaError("runs.stopped")
        # In one transaction, so that no crash can lose the card or repeat the beat.
        with self._step("log", vital=True), desk.db.transaction():
            with self._step("card", vital=True):
                notice = self._queue_card(report_mode(desk.config), told)
            if self.remark:
                ask_agent.remember(desk, self.remark)
            logged = history.log_beat(
                desk, self.beat, started_at, busy=self.busy, findings=len(self.news), woke=self.woke
            )
        with self._step("send"):
            if notice and self.delivers:
                self._send(notice)
        if settings.snapshot:
            with self._step("snapshot"):
                from pea.features.heartbeat.snapshot import snapshot

                self.committed = snapshot(desk)
        if not self.busy and count_runs(desk, "queued"):
            with self._step("queue"):
                from pea.features.agents.runs.launch import start_next

                start_next(desk)
        for step, problem in self.failures.items():
            desk.db.run("UPDATE beats SET failed_step = ? WHERE id = ?", step, logged)
            raise PeaError("heartbeat.step_failed", step=step, problem=problem)

    @contextmanager
    def _step(self, name: str, *, vital: bool = False) -> Iterator[None]:
        try:
            yield
        except PeaError as error:
            if error.code == "step_failed":
                raise
            remedy = renderer(self.desk).hint(error)
            self.failures[name] = message(
                "heartbeat.explained", problem=error.message, remedy=remedy
            )
        except (OSError, sqlite3.Error) as error:
            self.failures[name] = message("common.verbatim", text=str(error))
        else:
            self.steps.append(name)
        if vital and name in self.failures:
            raise PeaError("heartbeat.step_failed", step=name, problem=self.failures[name])

    def _check_activity(self) -> None:
        desk = self.desk
        if is_stopped(desk):
            raise PeaError("runs.stopped")
        active_at = history.history(desk, outside(desk).last_at).last_active_at
        is_running = count_runs(desk, "running")
        self.busy = bool(is_running or (active_at and desk.now - active_at < STILL_AT_IT))

    def _wake(self, told: findings.Told) -> None:
        desk = self.desk
        to_judge = [each for each in findings.news(self.results, told) if each.needs_judgement]
        watching, waker = prompt.additions(prompt.read(desk)), ask_agent.waker(desk)
        if not waker:
            if watching:
                unwatched = Finding("unwatched", message("checks.unwatched"))
                self.results["watch"] = CheckResult(UNKNOWN.summary, (unwatched,))
            return
        # Nothing that it said could be delivered in sleep hours or do-not-disturb.
        if (watching or to_judge or ask_agent.has_promises_to_check(desk)) and (
            self.beat.cause in ("daily", "manual") or job_guard.check(desk, "model").may_run
        ):
            say = renderer(desk).body
            status = say(findings.status_card(self.results, None, busy=self.busy))
            self.woke = waker
            self.remark = ask_agent.wake(
                desk, watching, status, [say(each.message) for each in to_judge]
            )

    def _queue_card(self, report: Report, told: findings.Told) -> Notice | None:
        """It takes the place of a card that still waits, less what has cleared since."""
        desk, earlier = self.desk, held_card.waiting_card(self.desk)
        heard = findings.without(told, earlier.findings)
        TOLD.set(desk.db, findings.told_after(self.results, heard))
        self.news = findings.news(self.results, heard)
        remarks = [*earlier.remarks, *filter(None, [self.remark])]
        card = held_card.Card(earlier.key, findings.keys_of_news(self.results, heard), remarks)
        if card == earlier and report == "findings" and self.beat.cause != "manual":
            return None
        outbox.withdraw(desk, earlier.key)
        if notice := self._notice(report, "\n".join(remarks) or None):
            outbox.queue(desk, notice)
            held_card.remember(desk, replace(card, key=notice.key))
        return notice

    def _notice(self, report: Report, remark: str | None) -> Notice | None:
        key = f"heartbeat:{new_id()}"
        if report == "always":
            status = findings.status_card(self.results, remark, busy=self.busy)
            # The gate drops a status that is stale, and a remark comes only once.
            return Notice(key, "heartbeat" if remark else "heartbeat.always", status, "P1")
        card = findings.findings_card(self.news, remark)
        # The gate drops a card about one task if that is done before the card leaves.
        task_id = self.news[0].task_id if len(self.news) == 1 and not remark else None
        return Notice(key, "heartbeat", card, "P1", task_id) if card else None

    def _send(self, notice: Notice) -> None:
        from pea.features.notices.delivery import deliver

        desk, is_asked_for = self.desk, self.beat.cause == "manual"
        if is_asked_for and desk.settings.channel == "terminal":
            # Here the card is a direct reply, which is never held.
            (queued,) = outbox.select(desk, "key = ?", notice.key)
            outbox.close(desk, queued, "sent", "", sent_at=desk.now)
            self.delivered = [{"kind": "heartbeat", "text": renderer(desk).text(notice.message)}]
            return
        self.delivered = deliver(desk)
        (queued,) = outbox.select(desk, "key = ?", notice.key)
        # For cron, a card that the gate keeps for a better moment is no fault.
        if queued.state != "sent" and (
            is_asked_for or queued.attempts or (queued.state == "new" and queued.reason)
        ):
            raise PeaError("heartbeat.not_sent", reason=queued.reason or queued.state)
