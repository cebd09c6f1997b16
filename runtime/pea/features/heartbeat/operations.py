"""`pea heartbeat run` and `status`."""

from typing import Any

from filelock import FileLock, Timeout
from pydantic import Field

from pea.core.errors import PeaError
from pea.core.hours import span_around
from pea.core.messages import joined, message
from pea.features.heartbeat.activity import outside
from pea.features.heartbeat.beat import Beating
from pea.features.heartbeat.commands import schedule_of
from pea.features.heartbeat.history import past_beats, waiting_for
from pea.features.heartbeat.schedule import due_beat, upcoming
from pea.features.heartbeat.settings import HeartbeatSettings
from pea.features.heartbeat.timing import Beat
from pea.render.text import renderer
from pea.store.desk import Desk
from pea.store.operations import Answer, Procedure, Query

_LOCK_SECONDS = 30


class RunBeat(Procedure):
    """Beat now: look around, send a card if there is news, and end with [DONE] heartbeat.

    Example: pea heartbeat run
    """

    if_due: bool = Field(False, description="For cron: beat only if one is due, and say no more.")

    def run(self, desk: Desk) -> Answer:
        try:
            # The tick's lock for the job of this name.
            with FileLock(
                desk.home / "heartbeat.lock", timeout=0 if self.if_due else _LOCK_SECONDS
            ):
                beat = due_beat(desk) if self.if_due else Beat("manual", desk.now)
                return self._beat(Beating(desk, beat)) if beat else Answer({"ran": False})
        except Timeout:
            if self.if_due:
                return Answer({"ran": False})
            raise PeaError("heartbeat.already_beating") from None

    def _beat(self, beating: Beating) -> Answer:
        is_printed = beating.desk.settings.channel == "terminal"
        try:
            beating.carry_out()
        except PeaError:
            # The terminal is the channel, and these already count as delivered.
            for notice in beating.delivered if is_printed else ():
                print(notice["text"])
            raise
        texts = [message("common.verbatim", text=each["text"]) for each in beating.delivered]
        lines = texts if is_printed else []
        if not self.if_due:
            lines.append(message("heartbeat.done"))
        return Answer(_described(beating), joined(lines) if lines else None)


def _described(beating: Beating) -> dict[str, Any]:
    say = renderer(beating.desk).body
    return {
        "ran": True,
        "steps": beating.steps,
        "busy": beating.busy,
        "checks": {item: say(result.summary) for item, result in beating.results.items()},
        "findings": [say(finding.message) for finding in beating.news],
        "woke": beating.woke,
        "delivered": beating.delivered,
        "committed": beating.committed,
    }


class Status(Query):
    """Show whether the heartbeat is on, its last beat, and when the next one comes.

    Example: pea heartbeat status
    Example: pea heartbeat status --last 10
    """

    skill = "review"

    last: int = Field(0, ge=0, le=1_000, description="Also list this many past beats.")

    def run(self, desk: Desk) -> Answer:
        schedule = schedule_of(desk)
        last, beats = next(iter(past_beats(desk, 1)), None), past_beats(desk, self.last)
        next_at = waiting = None
        if schedule["enabled"]:
            activity = outside(desk)
            next_at = max(upcoming(desk, activity).due_at, desk.now)
            waiting = waiting_for(desk, host_is_busy=activity.host_is_busy)
            if next_at > desk.now and waiting != "stopped":
                # It holds up no beat yet. In chat it is the very message that asks.
                waiting = None
            pause = span_around(desk.config.get(HeartbeatSettings).pause_hours, next_at, desk.zone)
            next_at = pause[1] if pause else next_at
        shown = message(
            "heartbeat.status",
            schedule=message("heartbeat.schedule", **schedule),
            last=last,
            next_at=next_at,
            waiting=waiting and message(f"heartbeat.waiting.{waiting}"),
        )
        listed = [message("heartbeat.past_beats", beats=beats)] if self.last else []
        data = {"last": last, "next_at": next_at, "waiting_for": waiting, "beats": beats}
        return Answer(schedule | data, joined([shown, *listed]))
