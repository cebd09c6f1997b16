"""The process that sees one attempt of a run to its end. Its lock shows that it is alive."""

import sys
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path

import tzlocal
from filelock import FileLock

from pea.core.clock import Clock
from pea.core.files import default_home, write_private
from pea.core.messages import button, message
from pea.features.agents.quota.advice import QuotaRules
from pea.features.agents.quota.handover import relief_for
from pea.features.agents.quota.readings import usages
from pea.features.agents.runs import records
from pea.features.agents.runs.endings import Limit, reset_to_wait_for, summarise
from pea.features.agents.runs.launch import launch
from pea.features.agents.runs.records import Run
from pea.features.agents.runs.transitions import move
from pea.features.agents.runs.workflows import RunSettings, Tool
from pea.features.agents.tools import headless
from pea.features.agents.tools.limits import limit_in
from pea.features.agents.tools.processes import Invocation, noting_exit, run_to_end
from pea.render.text import renderer
from pea.store.desk import Desk

_CONTINUE = "You were interrupted. Continue the task from where you stopped."
_BEGUN = "An earlier attempt was cut short, so check what is already done in this folder."
_REPORT = "End with a report whose first two sentences give the result."
_REPORT_BYTES = 20_000
# A shell's exit codes for a program that is not there, or cannot be executed.
_NOT_STARTED = (126, 127)


def supervise(desk: Desk, run: Run) -> None:
    def is_overtaken() -> bool:
        sql = "SELECT 1 FROM runs WHERE id = ? AND state = 'running' AND attempts = ?"
        return not desk.db.value(sql, run.id, run.attempts)

    def is_stuck() -> bool:
        seconds = desk.config.get(RunSettings).silent_seconds
        return headless.is_waiting_in_silence(run.tool, run.log(desk), run.errors(desk), seconds)

    try:
        _earlier_stamp(desk, run).write_text(_stamp(run.report(desk)))
        code = run_to_end(
            noting_exit(_invocation(desk, run), run.exit_file(desk)),
            run.directory(),
            run.log(desk),
            run.errors(desk),
            lambda: is_overtaken() or is_stuck(),
            on_start=lambda identity: records.advance(desk, run, process=identity),
        )
    except OSError as error:
        _fail_to_start(desk, run, str(error))
        return
    if code is not None or not is_overtaken():
        desk.refresh()
        finish(desk, run, code)


def _fail_to_start(desk: Desk, run: Run, problem: str) -> None:
    summary = renderer(desk).body(message("runs.could_not_start", problem=problem))
    move(desk, run, state="failed", ended_at=desk.now, summary=summary, untold=True)


def _stamp(path: Path) -> str:
    return f"{path.stat().st_mtime_ns} {path.stat().st_size}" if path.is_file() else ""


def _earlier_stamp(desk: Desk, run: Run) -> Path:
    """How the report file stood before this attempt."""
    return run.log(desk).with_suffix(".before")


def _written_report(desk: Desk, run: Run) -> str | None:
    # One that cannot be read is missing. That is no reason to do the work again.
    with suppress(OSError):
        if _stamp(run.report(desk)) not in ("", _earlier_stamp(desk, run).read_text()):
            with run.report(desk).open(encoding="utf-8-sig", errors="replace") as file:
                return file.read(_REPORT_BYTES)
    return None


def _invocation(desk: Desk, run: Run) -> Invocation:
    variables = {"PEA_RUN_REPORT": str(run.report(desk)), "PEA_RUN_ATTEMPT": str(run.attempts)}
    if run.tool is None:
        words = ["/bin/sh", "-c", run.workflow.command or ""]
        return Invocation(words, environment=variables | {"PEA_HOST": "run"})
    parts = [_CONTINUE] if run.conversation else [run.workflow.prompt or ""]
    parts += [_BEGUN, _REPORT] if run.attempts > 1 and not run.conversation else [_REPORT]
    settings = desk.config.get(RunSettings)
    call = headless.invocation(settings, run.tool, "\n\n".join(parts), run.conversation, "work")
    return Invocation(call.words, call.stdin, call.environment | variables)


def finish(desk: Desk, run: Run, code: int | None) -> None:
    """There is no exit code if it was ended for being stuck."""
    outcome = headless.Outcome()
    if run.tool:
        outcome = headless.outcome_of(run.tool, run.log(desk), run.errors(desk))
        if code in _NOT_STARTED and outcome == headless.Outcome():
            _fail_to_start(desk, run, summarise(headless.tail(run.errors(desk))) or run.tool)
            return
    failed = code != 0 or outcome.error is not None
    if run.tool and failed and (limit := _limit(desk, run, run.tool, outcome)):
        _meet_limit(desk, run, run.tool, limit, outcome.conversation or run.conversation)
        return
    report = _written_report(desk, run)
    if report is None and not run.workflow.report and (report := outcome.error or outcome.answer):
        write_private(run.report(desk), report)
    summary = summarise(report or "")
    if outcome.denied:
        # Claude Code exits with 0 and may well say that it is done.
        did_nothing = len(outcome.denied) >= outcome.calls
        key = "runs.denied" if did_nothing else "runs.partly_denied"
        denial = message(key, tools=sorted(set(outcome.denied)), summary=summary)
        failed, summary = failed or did_nothing, renderer(desk).body(denial)
    move(
        desk,
        run,
        state="failed" if failed else "done",
        conversation=outcome.conversation or run.conversation,
        ended_at=desk.now,
        exit_code=code,
        summary=summary,
        untold=True,
    )


def _limit(desk: Desk, run: Run, tool: Tool, outcome: headless.Outcome) -> Limit | None:
    # With no error event, only the last lines are the error: earlier ones may be about the work.
    said = [outcome.answer if tool == "hermes" else "", headless.tail(run.errors(desk))]
    error = outcome.error or "\n".join(line for text in said for line in text.splitlines()[-4:])
    limit = limit_in(error, desk.now.astimezone(tzlocal.get_localzone()), outcome.resets_at)
    if limit and limit.kind == "usage" and (usage := usages(desk).get(tool)):
        # Codex's session file has the reset even where its message does not, and to the second.
        # Its message drops the seconds, and a start that early would waste the one continuation.
        full = [w.resets_at for w in (usage.five_hour, usage.weekly) if w and w.used_percent >= 100]
        exact, stated = max(full, default=None), limit.resets_at
        if exact and (stated is None or abs(exact - stated) < timedelta(minutes=1)):
            return Limit("usage", exact)
    return limit


def _meet_limit(desk: Desk, run: Run, tool: Tool, limit: Limit, conversation: str | None) -> None:
    at: datetime | None = None
    if desk.config.get(QuotaRules).enabled:
        at = reset_to_wait_for(run, limit, desk.now)
    is_automatic = desk.config.get(RunSettings).handover == "automatic"
    if at and is_automatic and (other := relief_for(desk, tool, unless_busy=True)):
        launch(desk, run, other, continued=True)
        return
    cause = message(f"quota.limits.{limit.kind}")
    cancel = button(message("quota.cancel_button"), "quota resume", id=run.id, cancel=True)
    told = message("quota.limited", name=run.name, tool=tool, cause=cause, at=at)
    move(
        desk,
        run,
        told=told.offering(cancel if at else run.resume_button()),
        state="limited",
        conversation=conversation,
        ended_at=desk.now,
        continue_at=at,
    )


def main(run_id: str, attempt: str) -> None:
    with Desk(default_home(), Clock.from_environment()) as desk:
        run = desk.db.get(Run, run_id)
        if (run.state, run.attempts) == ("running", int(attempt)):
            with FileLock(run.lock(desk)):
                supervise(desk, run)


if __name__ == "__main__":
    main(*sys.argv[1:])
