"""The tick's job for runs: notice those cut off, continue those at a reset, tell of those ended."""

from datetime import timedelta

from filelock import FileLock, Timeout

from pea.core.messages import Notice, joined, message
from pea.features.agents import activity
from pea.features.agents.quota.advice import QuotaRules
from pea.features.agents.runs import evidence, records
from pea.features.agents.runs.endings import ended_message, reason_not_to_continue
from pea.features.agents.runs.launch import launch
from pea.features.agents.runs.records import Run
from pea.features.agents.runs.supervisor import finish
from pea.features.agents.runs.transitions import conversation_of, move
from pea.features.agents.runs.workflows import BackgroundDone
from pea.features.agents.tools import processes
from pea.store import outbox
from pea.store.desk import Desk

_MERGED_WITHIN = timedelta(minutes=1)
# How long a supervisor may take to start and take its lock.
_STARTING = timedelta(minutes=1)
# A run that keeps taking the machine down with it is left to the owner.
_MOST_REVIVALS = 3
_MOST_EXPLAINED = 3


def on_tick(desk: Desk) -> bool:
    return any([_recover(desk), _continue(desk), _tell_ended(desk)])


def _is_cut_off(desk: Desk, run: Run) -> bool:
    if run.process is None and run.started_at and desk.now - run.started_at < _STARTING:
        return False
    try:
        with FileLock(run.lock(desk), timeout=0):
            # It may have ended well since it was read.
            return desk.db.get(Run, run.id) == run
    except Timeout:
        return False


def _recover(desk: Desk) -> bool:
    cut_off = [run for run in desk.db.select(Run, "state = 'running'") if _is_cut_off(desk, run)]
    for run in cut_off:
        if run.process:
            # A child that outlived its supervisor would do the work twice.
            processes.end(run.process)
        if (code := processes.noted_exit(run.exit_file(desk))) is not None:
            # It got to its end with nobody watching.
            finish(desk, run, code)
            continue
        if run.workflow.resumable and run.revivals < _MOST_REVIVALS:
            launch(desk, run, revivals=run.revivals + 1)
            continue
        told = message("runs.cut_off", name=run.name)
        move(
            desk,
            run,
            told=told.offering(run.resume_button(), run.cancel_button()),
            state="interrupted",
            conversation=conversation_of(desk, run),
            ended_at=desk.now,
        )
    return bool(cut_off)


def _continue(desk: Desk) -> bool:
    due = desk.db.select(Run, "continue_at <= ?", desk.now)
    # Asked before any starts, so that the first does not make its tool busy for the second.
    busy = {run.tool for run in due if run.tool and activity.is_busy(desk, run.tool)}
    for run in due:
        wrote_at = activity.owner_wrote_at(desk, run.ended_at)
        if not desk.config.get(QuotaRules).enabled:
            move(desk, run)
        elif reason := reason_not_to_continue(run, wrote_at, agent_is_busy=run.tool in busy):
            told = message(f"quota.not_continued.{reason}", name=run.name, tool=run.tool)
            move(desk, run, told=told.offering(run.resume_button()))
        else:
            launch(desk, run, continued=True)
    return bool(due)


def _tell_ended(desk: Desk) -> bool:
    ended = desk.db.select(Run, "untold", order="ended_at, rowid")
    if not ended or desk.now - (ended[0].ended_at or desk.now) < _MERGED_WITHIN:
        return False
    is_wanted = desk.config.get(BackgroundDone).enabled
    unclear = [run for run in ended if is_wanted and (run.state == "failed" or not run.summary)]
    # Before the transaction, since the agent takes its time.
    explained = {run.id: evidence.explanation(desk, run) for run in unclear[:_MOST_EXPLAINED]}
    with desk.db.transaction():
        # One that has been started again meanwhile is no longer news.
        ended = [run for run in ended if records.advance(desk, run, untold=False)]
        if is_wanted and ended:
            told = [
                ended_message(run, evidence.end_of_log(desk, run), explained.get(run.id))
                for run in ended
            ]
            key = f"runs_ended:{ended[0].id}:{ended[0].attempts}"
            outbox.queue(desk, Notice(key, "run", joined(told), "P1"))
    return True


def after_restore(desk: Desk) -> bool:
    """A backup's runs have long since gone on without it, so none of them starts by itself."""
    for run in desk.db.select(Run, "state IN ('running', 'queued') OR continue_at IS NOT NULL"):
        move(desk, run, state="interrupted", ended_at=desk.now)
    desk.db.run("UPDATE runs SET untold = 0")
    return True
