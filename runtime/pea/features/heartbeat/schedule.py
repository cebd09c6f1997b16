"""Whether a beat is due now. It leaves a note of the next time, which is all a quiet tick reads."""

from pea.engine import next_check
from pea.features.heartbeat.activity import Activity, outside
from pea.features.heartbeat.history import POSTPONED, history, waiting_for
from pea.features.heartbeat.manifest import schedule_stamp
from pea.features.heartbeat.settings import HeartbeatSettings
from pea.features.heartbeat.timing import Beat, next_beat
from pea.store.desk import Desk


def upcoming(desk: Desk, activity: Activity) -> Beat:
    settings = desk.config.get(HeartbeatSettings)
    return next_beat(settings, history(desk, activity.last_at), desk.local_now)


def due_beat(desk: Desk) -> Beat | None:
    if not desk.config.get(HeartbeatSettings).enabled:
        return None
    # Activity can only push a beat back, so there is no need to look for it any sooner.
    activity = Activity()
    beat = upcoming(desk, activity)
    if beat.due_at <= desk.now and not waiting_for(desk):
        activity = outside(desk)
        beat = upcoming(desk, activity)
    if beat.due_at > desk.now:
        next_check.rest(desk, "heartbeat", beat.due_at, schedule_stamp(desk))
        return None
    if waiting_for(desk, host_is_busy=activity.host_is_busy):
        if beat.cause == "daily":
            POSTPONED.set(desk.db, beat.due_at)
        return None
    return beat
