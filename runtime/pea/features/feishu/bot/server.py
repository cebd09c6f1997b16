"""The threads of `pea serve`. Each has its own desk, and none waits for another."""

import logging
import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Self

from pea.core.clock import Clock
from pea.features.feishu.api.settings import APP_SECRET, FeishuSettings
from pea.features.feishu.base_sync.home import is_active
from pea.features.feishu.bot.answering import Answering
from pea.features.feishu.bot.connection import App, Connection
from pea.features.feishu.bot.history_reader import HistoryReader
from pea.features.feishu.bot.listener import Listener
from pea.features.feishu.bot.tick_loop import TickLoop
from pea.store.desk import Desk

_PAUSE_AFTER_FAULT_SECONDS = 10
_SECONDS_TO_FINISH = 5

_log = logging.getLogger("pea")


def app_of(desk: Desk) -> App | None:
    """None where this home must not listen: a second socket would take a share of the events."""
    desk.refresh()
    settings, secret = desk.config.get(FeishuSettings), desk.secrets.get(APP_SECRET)
    if desk.settings.channel != "feishu" or not is_active(desk):
        return None
    if not (settings.app_id and settings.owner and secret):
        return None
    return App(settings.origin, settings.app_id, secret, settings.timeout_seconds)


class Server:
    """Runs inside a `with` block. The caller holds the home's lock."""

    def __init__(self, home: Path, clock: Clock, beat_seconds: float = 1) -> None:
        self.home, self.clock, self.beat_seconds = home, clock, beat_seconds
        self.stopping, self.arrived = threading.Event(), threading.Event()
        self.connection, self.listener = Connection(self.stopping), Listener(self.arrived)
        self._threads = [
            threading.Thread(target=self._keep_going, args=[work], name=work.__name__, daemon=True)
            for work in (self._tick, self._listen, self._answer, self._read_history)
        ]

    def __enter__(self) -> Self:
        for thread in self._threads:
            thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stopping.set()
        self.arrived.set()
        for thread in self._threads:
            thread.join(_SECONDS_TO_FINISH)

    def _keep_going(self, work: Callable[[Desk], None]) -> None:
        """A full disk or a half-edited settings file passes, and the service must outlive it."""
        while not self.stopping.is_set():
            try:
                with Desk(self.home, self.clock) as desk:
                    work(desk)
            except Exception:
                _log.exception("%s failed, and starts again", work.__name__.strip("_"))
                self.stopping.wait(_PAUSE_AFTER_FAULT_SECONDS)

    def _tick(self, desk: Desk) -> None:
        tick_loop = TickLoop(desk)
        while not self.stopping.is_set():
            tick_loop.step()
            self.stopping.wait(self.beat_seconds)

    def _listen(self, desk: Desk) -> None:
        self.connection.hold(partial(app_of, desk), partial(self.listener.receive, desk))

    def _answer(self, desk: Desk) -> None:
        answering = Answering(desk)
        while not self.stopping.is_set():
            self.arrived.clear()
            answering.step()
            self.arrived.wait(self.beat_seconds)

    def _read_history(self, desk: Desk) -> None:
        history = HistoryReader(desk, self.connection)
        while not self.stopping.wait(self.beat_seconds):
            if app_of(desk) and history.step(self.listener.heard_at):
                self.arrived.set()
