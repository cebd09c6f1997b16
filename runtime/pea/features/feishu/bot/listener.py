"""What happens to an event before it is acknowledged, which must be within three seconds."""

import logging
import threading
from concurrent.futures import Future
from datetime import datetime

from pea.core.messages import message
from pea.core.records import new_id
from pea.features.feishu import watching
from pea.features.feishu.api import scopes
from pea.features.feishu.api.chat import note_heard
from pea.features.feishu.api.client import Json
from pea.features.feishu.base_sync.events import note_event
from pea.features.feishu.bot import clicks, incoming
from pea.features.feishu.bot.clicks import Clicked
from pea.features.feishu.calendar.work_blocks import shown_ids
from pea.features.feishu.due import HEARD_AT
from pea.store.desk import Desk

_CLICK_SECONDS = 2.3

_log = logging.getLogger("pea")


class Listener:
    """If `receive` raises, Feishu is told so and delivers the event again."""

    def __init__(self, arrived: threading.Event) -> None:
        self.arrived = arrived
        self.heard_at: datetime | None = None
        # One at a time, so that the second half of a double click sees the first.
        self._clicking = threading.Lock()

    def receive(self, desk: Desk, envelope: Json) -> Json | None:
        event_type = envelope.get("header", {}).get("event_type")
        # One write to the disk, since the owner is waiting.
        with desk.db.transaction():
            note_heard(desk, event_type)
            HEARD_AT.set(desk.db, desk.now)
            is_new = event_type == scopes.MESSAGE_EVENT and incoming.from_event(
                desk, envelope["event"]
            )
        match event_type:
            case scopes.MESSAGE_EVENT if is_new:
                self.heard_at = desk.now
                self.arrived.set()
            case scopes.BASE_EVENT:
                note_event(desk, envelope["event"])
            case scopes.MENU_EVENT:
                if incoming.from_menu(desk, envelope):
                    self.arrived.set()
            case scopes.CALENDAR_EVENT:
                named = envelope["event"].get("calendar_event_id") or ""
                if not (named in shown_ids(desk) if named else watching.CALENDAR.is_echo(desk)):
                    watching.CALENDAR.hint(desk, named)
            case scopes.TASK_EVENT:
                watching.TASKS.hint(desk, envelope["event"].get("task_guid") or "")
            case scopes.CLICK_CALLBACK:
                return self._answer_click(desk, envelope["event"])
        return None

    def _answer_click(self, desk: Desk, event: Json) -> Json:
        answer: Future[Json] = Future()
        threading.Thread(target=self._click, args=[desk, event, answer], daemon=True).start()
        try:
            return answer.result(_CLICK_SECONDS)
        except TimeoutError:
            if answer.cancel():
                return clicks.toast(desk, "info", message("serve.working"))
            return answer.result()

    def _click(self, beside: Desk, event: Json, answer: Future[Json]) -> None:
        with self._clicking, Desk(beside.home, beside.clock) as desk:
            try:
                clicked = clicks.click(desk, event)
            except Exception:
                _log.exception("a click failed")
                failed = message("serve.failed")
                clicked = Clicked(clicks.toast(desk, "error", failed), failed)
            if answer.set_running_or_notify_cancel():
                answer.set_result(clicked.answer)
            elif clicked.told:
                incoming.owe(desk, f"click:{new_id(16)}", clicked.told)
                self.arrived.set()
