"""Today's and tomorrow's work blocks, shown in the owner's calendar."""

from datetime import datetime, timedelta
from typing import Any

from pea.core.clock import end_of, start_of
from pea.core.messages import message
from pea.core.records import FailureState, Task
from pea.engine.execute import execute
from pea.features.feishu.api.calendar import BotCalendar, Event
from pea.features.feishu.api.client import Feishu
from pea.features.feishu.api.errors import FeishuError
from pea.features.feishu.calendar.settings import FeishuCalendarSettings
from pea.features.planning.agenda import blocks_between
from pea.render.text import renderer
from pea.store.desk import Desk
from pea.store.operations import Command
from pea.store.state import StateKey
from pea.store.unit_of_work import UnitOfWork

# Our events by id. It is absent while a write's outcome is unknown, and on a new home.
SHOWN = StateKey[dict[str, Any] | None]("feishu_shown_blocks", None)

_TARGET = "calendar:feishu"


class PublishWorkBlocks(Command):
    """Audits a round of calendar writes, and then how far it got."""

    state: FailureState
    blocks: int

    def handle(self, work: UnitOfWork) -> None:
        if unfinished := _unfinished(work):
            work.settle(unfinished, self.state)
        elif self.state:
            work.audit(_TARGET, after={"blocks": self.blocks}, failure_state=self.state)


def _unfinished(desk: Desk) -> str | None:
    sql = "SELECT id FROM assistant_actions WHERE target = ? AND failure_state != ''"
    found: str | None = desk.db.value(sql, _TARGET)
    return found


def show_work_blocks(desk: Desk) -> int:
    """Make our events equal the blocks. It makes no call if they already are."""
    start, end = start_of(desk.today, desk.zone), end_of(desk.today + timedelta(days=1), desk.zone)
    wanted = _wanted(desk, start, end)
    shown = _Shown(desk, start, end)
    if sorted(shown.events.values()) == sorted(wanted) and not shown.uninvited:
        if _unfinished(desk):
            _audit(desk, "", wanted)
        return len(wanted)
    _audit(desk, "planned", wanted)
    try:
        shown.make(wanted)
    except FeishuError:
        _audit(desk, "partial", wanted)
        raise
    _audit(desk, "", wanted)
    return len(wanted)


def _audit(desk: Desk, state: FailureState, wanted: list[Event]) -> None:
    command = PublishWorkBlocks(state=state, blocks=len(wanted))
    execute(desk, [command], actor="tick", reason=message("feishu_calendar.publishing"))


def _wanted(desk: Desk, start: datetime, end: datetime) -> list[Event]:
    if not desk.config.get(FeishuCalendarSettings).show_work_blocks:
        return []
    reserved = renderer(desk).body(message("feishu_calendar.reserved"))
    wanted = []
    for block in blocks_between(desk, start, end):
        if block.block_type == "WORK":
            task = desk.db.find(Task, block.task_id)
            title = reserved if task is None or task.private else task.title
            wanted.append(Event(block.start, block.end, title))
    return wanted


class _Shown:
    """What the calendar holds of ours, recorded after each write."""

    def __init__(self, desk: Desk, start: datetime, end: datetime) -> None:
        self.desk, self.calendar = desk, BotCalendar(Feishu(desk))
        if (known := SHOWN.get(desk.db)) is None:
            self.events = self.calendar.ours(start, end + timedelta(days=1))
            # Inviting twice does no harm.
            self.uninvited = set(self.events)
            self._save()
            return
        recorded = {
            event_id: Event(datetime.fromisoformat(begins), datetime.fromisoformat(ends), title)
            for event_id, (begins, ends, title) in known["events"].items()
        }
        # Earlier days stay in the calendar as they were.
        self.events = {key: event for key, event in recorded.items() if event.end > start}
        self.uninvited = self.events.keys() & known["uninvited"]

    def make(self, wanted: list[Event]) -> None:
        missing, spare = list(wanted), []
        for event_id, event in self.events.items():
            if event in missing:
                missing.remove(event)
            else:
                spare.append(event_id)
        for event in missing:
            # A change is one call, where a new event is two and a deletion a third.
            if not (spare and self._change(spare.pop(0), event)):
                self._create(event)
        for event_id in spare:
            self._write_blind()
            self.calendar.delete(event_id)
            self._forget(event_id)
        for event_id in sorted(self.uninvited):
            if not self.calendar.invite_owner(event_id):
                self._forget(event_id)
            self.uninvited.discard(event_id)
            self._save()

    def _change(self, event_id: str, event: Event) -> bool:
        self._write_blind()
        if not self.calendar.change(event_id, event):
            self._forget(event_id)
            return False
        self.events[event_id] = event
        self._save()
        return True

    def _create(self, event: Event) -> None:
        description = renderer(self.desk).body(message("feishu_calendar.description"))
        self._write_blind()
        event_id = self.calendar.create(event, description)
        self.events[event_id] = event
        self.uninvited.add(event_id)
        self._save()

    def _forget(self, event_id: str) -> None:
        del self.events[event_id]
        self.uninvited.discard(event_id)
        self._save()

    def _write_blind(self) -> None:
        """If the next write's answer never comes, the round after looks before it writes."""
        SHOWN.set(self.desk.db, None)

    def _save(self) -> None:
        SHOWN.set(self.desk.db, {"events": self.events, "uninvited": sorted(self.uninvited)})
