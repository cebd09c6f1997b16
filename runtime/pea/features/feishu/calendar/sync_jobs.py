"""When the calendar is read and written: the two jobs, and the commands that do so at once."""

import sys
from datetime import timedelta

from filelock import FileLock
from pydantic import Field

from pea.core.messages import Message, joined, message
from pea.engine import next_check
from pea.features.feishu import watching
from pea.features.feishu.api import consent, scopes
from pea.features.feishu.api.client import Feishu
from pea.features.feishu.api.errors import PASSING, FeishuError
from pea.features.feishu.base_sync.home import is_active
from pea.features.feishu.calendar.busy import LAST_READING, read_busy_times, read_round
from pea.features.feishu.calendar.work_blocks import RECORDS, show_work_blocks
from pea.features.feishu.due import HISTORY_FROM, SYNC, listening_stamp, plan_stamp, sync_at_once
from pea.features.feishu.outward import requests
from pea.render.text import renderer
from pea.store.desk import Desk
from pea.store.operations import Answer, Procedure

_BLOCKS_EVERY = timedelta(minutes=15)


def read(desk: Desk) -> bool:
    return watching.CALENDAR.run(desk, read_round)


def publish(desk: Desk) -> bool:
    stamp, before = plan_stamp(desk), [key.get(desk.db) for key in RECORDS]
    if not watching.may_work(desk, "feishu_blocks"):
        return False
    next_check.rest(desk, "feishu_blocks", watching.after(desk, desk.now, _BLOCKS_EVERY))
    try:
        show_work_blocks(desk)
    except FeishuError as error:
        if error.code not in (*PASSING, "needs_consent"):
            raise
        desk.count("errors")
        return False
    next_check.rest(desk, "feishu_plan", None, stamp)
    if [key.get(desk.db) for key in RECORDS] != before:
        return True
    # Nothing was written, so the next change need not wait.
    next_check.rest(desk, "feishu_blocks", desk.now)
    return False


def after_restore(desk: Desk) -> bool:
    """A backup knows less than Base does, and not the events made or messages answered since."""
    if desk.config.override("feishu.app_id"):
        HISTORY_FROM.set(desk.db, desk.now)
        for key in (*RECORDS, LAST_READING):
            key.set(desk.db, None)
        requests.void_all(desk)
    if SYNC.get(desk.db) is not None:
        sync_at_once(desk)
    return False


def _sync(desk: Desk) -> dict[str, int]:
    if not is_active(desk):
        raise FeishuError("inactive_home")
    with FileLock(desk.home / "feishu_busy.lock"), FileLock(desk.home / "feishu_blocks.lock"):
        busy = read_busy_times(desk)
        until = desk.now + watching.CALENDAR.polling
        next_check.rest(desk, "feishu_busy", until, listening_stamp(desk))
        return {"busy": busy, "blocks": show_work_blocks(desk)}


class SyncCalendar(Procedure):
    """Read your busy times from Feishu now, and show today's and tomorrow's work there.

    Example: pea calendar sync
    """

    def run(self, desk: Desk) -> Answer:
        counts = _sync(desk)
        return Answer(counts, message("feishu_calendar.synced", **counts))


def authorize(desk: Desk) -> Message:
    def show(link: str) -> None:
        told = message("feishu_calendar.consent", link=link)
        print(renderer(desk).body(told), file=sys.stderr, flush=True)

    consent.ask(feishu := Feishu(desk), show)
    _start_over(desk)
    told = [message("feishu_calendar.authorized")]
    if lacking := [each for each in scopes.CONSENT_SCOPES if not consent.is_given(desk, each)]:
        link = scopes.needs(feishu.settings)["user_link"]
        told.append(message("feishu_calendar.partly_authorized", scopes=lacking, link=link))
    return joined(told)


def _start_over(desk: Desk) -> None:
    LAST_READING.set(desk.db, None)
    for watch in (watching.CALENDAR, watching.TASKS):
        watch.start_over(desk)


class AuthorizeCalendar(Procedure):
    """Let the assistant read your Feishu meetings and tasks, and change them once you approve.

    Busy times need no such step.

    Example: pea calendar authorize
    Example: pea calendar authorize --forget
    """

    forget: bool = Field(False, description="Drop the authorisation.")

    def run(self, desk: Desk) -> Answer:
        if not self.forget:
            return Answer({"authorized": True}, authorize(desk))
        desk.secrets.set(consent.USER_TOKENS, None)
        _start_over(desk)
        return Answer({"authorized": False}, message("feishu_calendar.forgotten"))
