"""Shows the owner at once that a message is being worked on, while the model thinks."""

import logging
from datetime import timedelta

from pea.core.errors import PeaError
from pea.core.messages import message
from pea.features.feishu.api import chat
from pea.features.feishu.api.client import Feishu
from pea.render.text import renderer
from pea.store.desk import Desk
from pea.store.inbox import InboxMessage
from pea.store.state import MomentKey

# When the app last proved to lack the scope, which one made by an earlier release may.
_CANNOT_REACT = MomentKey("feishu_cannot_react_at")
_TRY_AGAIN_AFTER = timedelta(days=7)

_log = logging.getLogger("pea")


def show_working(desk: Desk, kept: InboxMessage) -> None:
    """One call, and none once only the month's reserve for messages is left.

    A reaction does not ring the phone, and is left there, since removing it would be a second call.
    """
    if kept.origin != "feishu" or kept.state != "new":
        return
    try:
        feishu = Feishu(desk)
        if not _react(feishu, kept.id):
            text = renderer(desk).body(message("working.on_it"))
            chat.send(feishu, "text", {"text": text}, f"working:{kept.id}"[:50])
    except PeaError as error:
        _log.warning("could not show that a message is being read: %s", error)


def _react(feishu: Feishu, message_id: str) -> bool:
    desk = feishu.desk
    refused_at = _CANNOT_REACT.get(desk.db)
    if refused_at and refused_at <= desk.now < refused_at + _TRY_AGAIN_AFTER:
        return False
    body = {"reaction_type": {"emoji_type": "OnIt"}}
    try:
        feishu.call("POST", f"/im/v1/messages/{message_id}/reactions", body, repeatable=False)
    except PeaError as error:
        if error.code != "missing_scope":
            raise
        _CANNOT_REACT.set(desk.db, desk.now)
        return False
    return True
