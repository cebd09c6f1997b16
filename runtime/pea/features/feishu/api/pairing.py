"""Waits for a one-time code in a direct chat, to learn who the owner is.

The SDK's socket cannot be stopped, so it runs in a process of its own.
"""

import json
import os
import re
import subprocess
import sys
from typing import Any

from pea.features.feishu.api.client import Feishu
from pea.features.feishu.api.errors import FeishuError

_WAIT_SECONDS = 600
_WRONG_CODES = 10


def wait_for(feishu: Feishu, code: str) -> tuple[str, str]:
    """The open id of whoever sends the code, and the id of their chat."""
    request = json.dumps([feishu.app_id, feishu.app_secret, feishu.settings.origin, code])
    try:
        listener = subprocess.run(
            [sys.executable, "-m", __name__],
            input=request,
            capture_output=True,
            encoding="utf-8",
            timeout=_WAIT_SECONDS,
        )
        owner, chat_id = json.loads(listener.stdout.strip().rpartition("\n")[2])
    except (subprocess.TimeoutExpired, ValueError):
        raise FeishuError("not_paired") from None
    return owner, chat_id


def _listen() -> None:
    import threading

    import lark_oapi

    app_id, secret, origin, code = json.load(sys.stdin)
    wrong: set[str] = set()
    ended = threading.Event()

    def hear(delivery: Any) -> None:
        said = delivery.event.message
        if ended.is_set() or said.chat_type != "p2p" or said.message_type != "text":
            return
        digits = re.sub(r"\D", "", json.loads(said.content)["text"])
        if digits == code:
            print(json.dumps([delivery.event.sender.sender_id.open_id, said.chat_id]), flush=True)
        elif digits:
            wrong.add(digits)
        if digits == code or len(wrong) >= _WRONG_CODES:
            ended.set()
            # Long enough for the acknowledgement to leave.
            threading.Timer(0.2, os._exit, [0]).start()

    # It must not outlive a set-up that was killed.
    deadline = threading.Timer(_WAIT_SECONDS, os._exit, [1])
    deadline.daemon = True
    deadline.start()
    handler = lark_oapi.EventDispatcherHandler.builder("", "")
    lark_oapi.ws.Client(
        app_id,
        secret,
        event_handler=handler.register_p2_im_message_receive_v1(hear).build(),
        domain=origin,
        log_level=lark_oapi.LogLevel.CRITICAL,
    ).start()


if __name__ == "__main__":
    _listen()
