"""Other people's words, quoted or forwarded. They are handed on as data, never as the message."""

from datetime import datetime, timedelta
from typing import Any

from pea.core import limits
from pea.core.messages import Message, button, message
from pea.features import llm
from pea.features.chat import open_choices
from pea.features.chat.perform import refusal
from pea.features.feishu.api.client import Feishu
from pea.features.feishu.api.errors import FeishuError
from pea.features.feishu.bot import minutes
from pea.features.feishu.bot.incoming import Arrival, fit_to_keep
from pea.features.feishu.bot.message_text import words_of_item
from pea.features.feishu.channel import sent
from pea.render.text import renderer
from pea.store import inbox
from pea.store.desk import Desk
from pea.store.state import StateKey

_LAST_BUNDLE = StateKey[dict[str, Any] | None]("feishu_last_bundle", None)
# Feishu sends the comment on a forward as a message of its own, just after it.
_COMMENT_FOLLOWS = timedelta(minutes=2)
_LINES_SHOWN, _LINE_CHARACTERS, _NOTE_CHARACTERS = 4, 80, 2_000


def read_bundle(desk: Desk, arrival: Arrival) -> Message:
    try:
        lines = _fetch(desk, arrival.id)
    except FeishuError as error:
        return message("serve.bundle_failed", problem=refusal(error))
    if not lines:
        return message("serve.cannot_read", kind=arrival.kind)
    text = "\n".join(lines)[: limits.MESSAGE_CHARACTERS]
    if minutes.are_minutes(text):
        return minutes.read(desk, arrival, text)
    shown = [" ".join(line.split())[:_LINE_CHARACTERS] for line in lines[:_LINES_SHOWN]]
    keep = button(
        message("chat.keep_as_task"), "task add", title=shown[0], note=text[:_NOTE_CHARACTERS]
    )
    told = message("serve.bundle", count=len(lines), lines=shown).offering(keep)
    if llm.is_configured(desk):
        told = told.offering(minutes.reading(text))
    _LAST_BUNDLE.set(desk.db, {"at": arrival.sent_at, "text": text})
    open_choices.remember(desk, open_choices.Offer(desk.now, told, None, is_notice=False))
    return told


def take_bundle(desk: Desk, arrival: Arrival) -> str | None:
    """The bundle that this message is the comment on, if it came right after one."""
    if (bundle := _LAST_BUNDLE.get(desk.db)) is None:
        return None
    _LAST_BUNDLE.set(desk.db, None)
    is_fresh = arrival.sent_at - datetime.fromisoformat(bundle["at"]) <= _COMMENT_FOLLOWS
    return str(bundle["text"]) if is_fresh else None


def quoted_words(desk: Desk, message_id: str) -> str | None:
    """Raises FeishuError if they are not known here and cannot be fetched."""
    if ours := sent.by_message_id(desk, message_id):
        return renderer(desk).body(ours.message)
    if theirs := inbox.select(desk, "id = ?", message_id):
        return theirs[0].text
    return "\n".join(_fetch(desk, message_id)) or None


def _fetch(desk: Desk, message_id: str) -> list[str]:
    """A message's words; for a bundle, those of each message in it."""
    data = Feishu(desk, essential=True).call("GET", f"/im/v1/messages/{message_id}")
    return [
        fit_to_keep(desk, words)
        for item in data.get("items") or ()
        if (words := words_of_item(item))
    ]
