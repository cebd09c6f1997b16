"""When the calendar is read and written: the two jobs, and the commands that do so at once."""

import sys
from collections.abc import Callable
from datetime import timedelta

from filelock import FileLock
from pydantic import Field

from pea.core.hours import within
from pea.core.messages import message
from pea.engine import next_check
from pea.features.feishu.api import consent
from pea.features.feishu.api.budget import Budget
from pea.features.feishu.api.client import Feishu
from pea.features.feishu.api.errors import FeishuError
from pea.features.feishu.base_sync.home import is_active
from pea.features.feishu.calendar.busy import TITLES, read_busy_times
from pea.features.feishu.calendar.work_blocks import SHOWN, show_work_blocks
from pea.features.feishu.due import HISTORY_FROM, SYNC, plan_stamp, sync_at_once
from pea.render.text import renderer
from pea.store.desk import Desk
from pea.store.operations import Answer, Procedure

_BUSY_EVERY, _BLOCKS_EVERY = timedelta(minutes=30), timedelta(minutes=15)
_SOONEST = timedelta(minutes=1)
_LOOK_AGAIN = timedelta(minutes=5)
# These pass by themselves, or the sync tells of them.
_PASSING = ("unreachable", "too_fast", "budget_kept", "quota_spent")


def read(desk: Desk) -> bool:
    return _round(desk, read_busy_times, "feishu_busy", _BUSY_EVERY)


def publish(desk: Desk) -> bool:
    stamp, before = plan_stamp(desk), SHOWN.get(desk.db)
    if not _round(desk, show_work_blocks, "feishu_blocks", _BLOCKS_EVERY):
        return False
    next_check.rest(desk, "feishu_plan", None, stamp)
    if SHOWN.get(desk.db) != before:
        return True
    # Nothing was written, so the next change need not wait.
    next_check.rest(desk, "feishu_blocks", desk.now)
    return False


def _round(desk: Desk, work: Callable[[Desk], int], job: str, every: timedelta) -> bool:
    if not is_active(desk) or within(desk.settings.sleep_hours, desk.local_now):
        next_check.rest(desk, job, desk.now + _LOOK_AGAIN)
        return False
    pause = max(_SOONEST, every * Budget.of(desk).stretch)
    # On the minute, or a tick that starts a second earlier than the last would miss its turn.
    next_check.rest(desk, job, (desk.now + pause).replace(second=0))
    try:
        work(desk)
    except FeishuError as error:
        if error.code not in _PASSING:
            raise
        desk.count("errors")
        return False
    return True


def after_restore(desk: Desk) -> bool:
    """A backup knows less than Base does, and not the events made or messages answered since."""
    if desk.config.override("feishu.app_id"):
        HISTORY_FROM.set(desk.db, desk.now)
        SHOWN.set(desk.db, None)
    if SYNC.get(desk.db) is not None:
        sync_at_once(desk)
    return False


def _sync(desk: Desk) -> dict[str, int]:
    if not is_active(desk):
        raise FeishuError("inactive_home")
    with FileLock(desk.home / "feishu_busy.lock"), FileLock(desk.home / "feishu_blocks.lock"):
        busy = read_busy_times(desk)
        next_check.rest(desk, "feishu_busy", desk.now + _BUSY_EVERY)
        return {"busy": busy, "blocks": show_work_blocks(desk)}


class SyncCalendar(Procedure):
    """Read your busy times from Feishu now, and show today's and tomorrow's work there.

    Example: pea calendar sync
    """

    def run(self, desk: Desk) -> Answer:
        counts = _sync(desk)
        return Answer(counts, message("feishu_calendar.synced", **counts))


class AuthorizeCalendar(Procedure):
    """Let the assistant read the titles of your Feishu meetings. Busy times need no such step.

    Example: pea calendar authorize
    Example: pea calendar authorize --forget
    """

    forget: bool = Field(False, description="Drop the authorisation.")

    def run(self, desk: Desk) -> Answer:
        def show(link: str) -> None:
            told = message("feishu_calendar.consent", link=link)
            print(renderer(desk).body(told), file=sys.stderr, flush=True)

        if self.forget:
            desk.secrets.set(consent.USER_TOKENS, None)
        else:
            consent.ask(Feishu(desk), show)
        TITLES.set(desk.db, None)
        next_check.rest(desk, "feishu_busy", desk.now)
        told = message("feishu_calendar.forgotten" if self.forget else "feishu_calendar.authorized")
        return Answer({"authorized": not self.forget}, told)
