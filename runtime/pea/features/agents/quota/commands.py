"""The commands that switch the quota steward, record spare resets and cancel a continuation."""

from collections.abc import Collection
from typing import Any

from pydantic import Field

from pea.core.clock import day_of
from pea.core.errors import PeaError
from pea.core.messages import button, joined, message
from pea.features.agents.quota.advice import QuotaRules, SpareReset
from pea.features.agents.quota.readings import RESET_AT, usages
from pea.features.agents.runs import records
from pea.features.agents.runs.workflows import Tool
from pea.language import resolve
from pea.store import outbox
from pea.store.desk import Desk
from pea.store.operations import Command
from pea.store.unit_of_work import UnitOfWork

_WITH_ALLOWANCES: dict[Tool, str] = {"codex": "Codex", "claude": "Claude Code"}


def withdraw_advice(desk: Desk, keep: Collection[str] = ()) -> None:
    """Void the advice that still waits for a brief, apart from the keys to `keep`."""
    for queued in outbox.select(desk, f"{outbox.WAITING} AND kind = 'quota'"):
        if queued.notice.key not in keep:
            outbox.withdraw(desk, queued.notice.key)


def _switch(work: UnitOfWork, enabled: bool) -> dict[str, Any]:
    work.configure("quota.enabled", enabled, QuotaRules)
    if not enabled:
        withdraw_advice(work)
    work.tell(message("quota.switched", enabled=enabled))
    return {"enabled": enabled}


class StewardOn(Command):
    """Switch the quota steward on.

    Example: pea quota on
    """

    skill = "review"

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        return _switch(work, True)


class StewardOff(Command):
    """Switch the quota steward off: no advice, no handover and no continuing at a reset.

    Example: pea quota off
    """

    skill = "review"

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        return _switch(work, False)


def _unexpired(work: UnitOfWork) -> list[SpareReset]:
    resets = work.config.get(QuotaRules).resets
    return sorted((r for r in resets if r.expires >= work.today), key=lambda reset: reset.expires)


def _only_tool_in_use(work: UnitOfWork) -> Tool | None:
    read = [tool for tool, usage in usages(work).items() if usage.weekly or usage.five_hour]
    tools = {*read, *(reset.tool for reset in work.config.get(QuotaRules).resets)}
    return tools.pop() if len(tools) == 1 else None


class AddReset(Command):
    """Record a spare quota reset that you hold.

    Example: pea quota reset add codex --expires 2027-02-01
    """

    positional = ("tool",)
    skill = "review"

    tool: Tool | None = Field(None, description="Left out, the owner is asked which.")
    expires: str = Field(description="The last day on which it can be used.")

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        moment = resolve.deadline(self.expires, work.local_now, work.settings.workdays)
        expires = day_of(moment, work.zone)
        if expires < work.today:
            raise PeaError("quota.already_expired", expires=expires)
        if not (tool := self.tool or _only_tool_in_use(work)):
            choices = (
                button(
                    message("common.verbatim", text=name),
                    "quota reset add",
                    tool=tool,
                    expires=expires.isoformat(),
                )
                for tool, name in _WITH_ALLOWANCES.items()
            )
            work.tell(message("quota.which_tool", expires=expires).offering(*choices))
            return {"resets": _unexpired(work)}
        reset = SpareReset(tool=tool, expires=expires)
        resets = [*_unexpired(work), reset]
        work.configure("quota.resets", resets, QuotaRules)
        work.tell(message("quota.reset_added", **vars(reset)))
        return {"resets": resets}


class UseReset(Command):
    """Record that you have used a tool's spare reset, the one that expires first.

    Example: pea quota reset use codex
    """

    positional = ("tool",)
    skill = "review"

    tool: Tool

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        resets = _unexpired(work)
        used = next((reset for reset in resets if reset.tool == self.tool), None)
        if used is None:
            raise PeaError("quota.no_reset", tool=self.tool)
        resets.remove(used)
        work.configure("quota.resets", resets, QuotaRules)
        # Readings from before this moment describe an allowance that is gone.
        RESET_AT.of(self.tool).set(work.db, work.now)
        work.tell(message("quota.reset_used", tool=self.tool))
        return {"resets": resets}


class Continuations(Command):
    """Show when runs that hit a usage limit will continue, or cancel that.

    Example: pea quota resume
    Example: pea quota resume --cancel
    """

    positional = ("id",)
    skill = "review"

    id: str | None = Field(None, description="One run's id or name. The default is all of them.")
    cancel: bool = Field(False, description="Do not continue.")

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        where = "continue_at IS NOT NULL AND coalesce(?, id) IN (id, name)"
        planned = work.db.select(records.Run, where, self.id)
        if not planned:
            work.tell(message("quota.no_continuation"))
        elif self.cancel:
            for run in planned:
                records.advance(work, run, continue_at=None)
                records.withdraw_notices(work, run)
                work.audit(
                    f"runs:{run.id}", {"continue_at": str(run.continue_at)}, {"continue_at": None}
                )
                told = message("quota.continuation_cancelled", name=run.name)
                work.tell(told.offering(run.resume_button()))
            work.undoable = False
        else:
            cancel = button(message("quota.cancel_button"), "quota resume", id=self.id, cancel=True)
            work.tell(joined([run.line() for run in planned]).offering(cancel))
        shown = [run.shown(work) for run in planned]
        return {"planned": [] if self.cancel else shown, "cancelled": shown if self.cancel else []}
