"""Reads the chat's history for what the socket did not bring, and so notices when it is deaf."""

import logging
from datetime import datetime, timedelta
from typing import TYPE_CHECKING

from pea.core.hours import within
from pea.core.messages import Notice, message
from pea.features.feishu.api import chat
from pea.features.feishu.api.budget import Budget
from pea.features.feishu.api.client import Feishu
from pea.features.feishu.api.errors import FeishuError
from pea.features.feishu.bot import incoming
from pea.features.feishu.due import HISTORY_FROM, SOUND_AT, SOUND_FOR
from pea.store import outbox
from pea.store.desk import Desk
from pea.store.state import MomentKey

if TYPE_CHECKING:
    from pea.features.feishu.bot.connection import Connection

# History has been read up to here, by Feishu's clock, since ours may be ahead.
_READ_UNTIL = MomentKey("feishu_history_read")
# When it was last read.
_READ_AT = MomentKey("feishu_history_read_at")
_OVERLAP = timedelta(minutes=5)
# Far longer than Feishu goes on delivering an event again.
_IDS_KEPT = timedelta(days=14)
# An event may still be on its way for this long.
_ON_ITS_WAY = timedelta(seconds=20)
_SILENCE, _SILENCE_IN_DOUBT = timedelta(minutes=60), timedelta(minutes=10)
# A socket that brings a message may have dropped the one before. Looking hourly costs too much.
_LONGEST_UNREAD = timedelta(hours=3)
_FIRST_RETRY = timedelta(minutes=1)
_OUTAGE_WORTH_TELLING = timedelta(minutes=10)

_log = logging.getLogger("pea")


class HistoryReader:
    def __init__(self, desk: Desk, connection: "Connection") -> None:
        self.desk, self.connection = desk, connection
        self._openings_seen = 0
        self._opened_at = self._looked_at = desk.now
        self._closed_since: datetime | None = None
        # When the look that follows a connect is due, and its pause after a failure.
        self._owed_at: datetime | None = None
        self._pause = _FIRST_RETRY
        self._deaf_at: datetime | None = None
        if not (_READ_UNTIL.get(desk.db) or HISTORY_FROM.get(desk.db)):
            _READ_UNTIL.set(desk.db, desk.now)

    def step(self, heard_at: datetime | None) -> bool:
        """`heard_at` is when the socket last brought a message. Returns whether any was found."""
        now = self.desk.now
        was_clock_set_back = now < self._looked_at
        if self.connection.openings != self._openings_seen or was_clock_set_back:
            self._openings_seen = self.connection.openings
            self._opened_at = self._owed_at = now
        self._watch_outage()
        if heard_at and self._deaf_at and self._deaf_at <= heard_at <= now:
            self._deaf_at = None
        self._note_soundness()
        is_owed = self._owed_at is not None and self._owed_at <= now
        if not (is_owed or self._is_time_to_look(heard_at)):
            return False
        self._looked_at = now
        try:
            missed = self._read(is_after_connect=is_owed)
        except FeishuError as error:
            _log.warning("the chat's history could not be read: %s", error.code)
            if is_owed:
                self._owed_at, self._pause = now + self._pause, min(self._pause * 2, _SILENCE)
            return True
        self._owed_at, self._pause = None, _FIRST_RETRY
        if self.connection.is_open and any(
            self._opened_at < at < now - _ON_ITS_WAY for at in missed
        ):
            _log.warning("the connection is open but brings nothing, so it is renewed")
            self.desk.count("errors")
            self._deaf_at = now
            self.connection.renew()
        return bool(missed)

    def _note_soundness(self) -> None:
        """For the jobs that poll less while events can arrive."""
        desk, noted = self.desk, SOUND_AT.get(self.desk.db)
        is_noted = noted is not None and abs(desk.now - noted) < SOUND_FOR / 2
        if self.connection.is_open and not (self._deaf_at or is_noted):
            SOUND_AT.set(desk.db, desk.now)

    def _is_time_to_look(self, heard_at: datetime | None) -> bool:
        desk, is_in_doubt = self.desk, self._deaf_at or not self.connection.is_open
        unread = desk.now - self._looked_at
        if unread < _FIRST_RETRY or within(desk.settings.sleep_hours, desk.local_now):
            return False
        stretch = Budget.of(desk).stretch
        if is_in_doubt:
            return unread >= _SILENCE_IN_DOUBT * stretch
        was_heard = heard_at and timedelta() <= desk.now - heard_at < _SILENCE * stretch
        return unread >= (_LONGEST_UNREAD if was_heard else _SILENCE) * stretch

    def _read(self, *, is_after_connect: bool) -> list[datetime]:
        """When each message that was new had been sent."""
        desk, began = self.desk, self.desk.now
        read_until, earliest = (key.get(desk.db) for key in (_READ_UNTIL, HISTORY_FROM))
        starts = [earliest] if earliest else []
        starts += [read_until - _OVERLAP] if read_until else []
        if (chat_id := chat.direct_chat(desk)) is None:
            return []
        since = max(starts, default=began)
        # A connection that keeps dropping must not use up the calls that are kept for messages.
        read_at = _READ_AT.get(desk.db) or since
        essential = is_after_connect and abs(began - read_at) >= _SILENCE
        items = list(chat.history(Feishu(desk, essential=essential), chat_id, since))
        # All at once, so that they are answered in the order of sending.
        with desk.db.transaction():
            missed = [chat.time_of(each) for each in items if incoming.from_history(desk, each)]
            _READ_AT.set(desk.db, began)
            if newest := max(map(chat.time_of, items), default=None):
                _READ_UNTIL.set(desk.db, newest)
                incoming.forget_before(desk, newest - _IDS_KEPT)
        return missed

    def _watch_outage(self) -> None:
        """Tell of it once a day. If the whole network is down, the notice is withdrawn unsent."""
        desk, key = self.desk, f"socket_down:{self.desk.today}"
        if self.connection.is_open:
            if self._closed_since:
                outbox.withdraw(desk, key)
            self._closed_since = None
        elif self._closed_since is None:
            self._closed_since = desk.now
        elif desk.now - self._closed_since >= _OUTAGE_WORTH_TELLING and self.connection.problem:
            told = message("serve.socket_down", problem=self.connection.problem)
            outbox.queue(desk, Notice(key, "alert", told, "P1"))
            self._closed_since = desk.now
