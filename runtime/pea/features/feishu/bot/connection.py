"""The long connection. The SDK speaks the protocol, and this decides when to connect again.

Left to itself the SDK cannot be stopped, waits for discovery without a timeout, and gives up for
good, in silence, on some refusals.
"""

import asyncio
import json
import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import lark_oapi
import requests
from lark_oapi.ws import client as sdk

from pea.features.feishu.api.client import Json

_LONGEST_PAUSE_SECONDS = 120
# A connection that lasted this long was sound, so the next one is tried at once.
_SOUND_SECONDS = 60
_POLL_SECONDS = 0.2

_log = logging.getLogger("pea")
# The SDK logs to standard output, and below this level its lines carry the socket's ticket.
lark_oapi.logger.handlers.clear()
_SDK_LOG_LEVEL = lark_oapi.LogLevel.ERROR


@dataclass(frozen=True)
class App:
    origin: str
    id: str
    secret: str = field(repr=False)
    timeout_seconds: float


class _Refused(Exception):
    pass


class _Client(sdk.Client):  # type: ignore[misc]
    def __init__(self, app: App, receive: Callable[[Json], Json | None]) -> None:
        super().__init__(app.id, app.secret, _SDK_LOG_LEVEL, event_handler=self, domain=app.origin)
        self.app, self.receive, self.is_lost = app, receive, False

    def _get_conn_url(self) -> str:
        answer = requests.post(
            f"{self.app.origin}/callback/ws/endpoint",
            json={"AppID": self.app.id, "AppSecret": self.app.secret},
            timeout=self.app.timeout_seconds,
        ).json()
        if answer["code"]:
            raise _Refused(f"{answer['code']} {answer.get('msg', '')}")
        settings = answer["data"].get("ClientConfig") or {}
        self._ping_interval = settings.get("PingInterval") or 120
        return str(answer["data"]["URL"])

    def _do_without_validation(self, payload: bytes) -> Any:
        """The acknowledgement follows the return. The SDK's dispatcher refuses unknown kinds."""
        return self.receive(json.loads(payload))

    async def _reconnect(self) -> None:
        self.is_lost = True


class Connection:
    """`hold` runs in a thread of its own. A process has one at a time."""

    def __init__(self, stopping: threading.Event) -> None:
        self.stopping = stopping
        self.is_open = False
        # How many times it has opened, and why it last could not.
        self.openings = 0
        self.problem = ""
        self._is_distrusted = False

    def renew(self) -> None:
        self._is_distrusted = True

    def hold(
        self, wanted: Callable[[], App | None], receive: Callable[[Json], Json | None]
    ) -> None:
        """Stay connected to the app that is `wanted` just now, if any, until stopped."""
        pause = 0.5
        while not self.stopping.is_set():
            if (app := wanted()) is None:
                self.stopping.wait(1)
                continue
            began, shared_loop = time.monotonic(), sdk.loop
            try:
                asyncio.run(self._listen(app, wanted, receive))
            except Exception as error:
                # Another error's text may hold the socket's address, and so its ticket.
                self.problem = str(error) if isinstance(error, _Refused) else type(error).__name__
                _log.warning("no connection to Feishu: %s", self.problem)
            finally:
                self.is_open, sdk.loop = False, shared_loop
            was_sound = time.monotonic() - began > _SOUND_SECONDS
            pause = 0.5 if was_sound else min(pause * 2, _LONGEST_PAUSE_SECONDS)
            self.stopping.wait(pause)

    async def _listen(
        self, app: App, wanted: Callable[[], App | None], receive: Callable[[Json], Json | None]
    ) -> None:
        sdk.loop = asyncio.get_running_loop()
        client = _Client(app, receive)
        await client._connect()
        pings = asyncio.create_task(client._ping_loop())
        self.is_open, self.problem, self._is_distrusted = True, "", False
        self.openings += 1
        _log.info("connected to Feishu")
        try:
            while not (client.is_lost or self._is_distrusted or self.stopping.is_set()):
                await asyncio.sleep(_POLL_SECONDS)
                if wanted() != app:
                    break
        finally:
            self.is_open = False
            for task in {pings, *asyncio.all_tasks()} - {asyncio.current_task()}:
                task.cancel()
            with suppress(Exception):
                await asyncio.wait_for(client._disconnect(), 2)
            # The SDK's ping loop sleeps once more after it is cancelled.
            pings.cancel()
