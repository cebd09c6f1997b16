"""Hands a message that the rules cannot read to the model."""

from datetime import timedelta
from typing import Any

from pea.core.errors import PeaError
from pea.core.messages import button, message, unpack
from pea.features.chat.message_context import changed_under
from pea.features.chat.perform import refusal
from pea.features.chat.reply import Outcome, Reply
from pea.render.text import renderer
from pea.store import inbox
from pea.store.desk import Desk
from pea.store.inbox import InboxMessage

_TURN_LEASE = timedelta(minutes=10)
_TURNS_OF_HISTORY = 4


def hand_over(desk: Desk, kept: InboxMessage) -> Outcome:
    from pea.features.chat.model_turn import take_turn

    inbox.hold(desk, kept, _TURN_LEASE)
    calls_before = desk.counted("model_calls")
    history = _history(desk, kept)
    try:
        turn = take_turn(desk, kept.text, key=kept.key, sent_at=kept.sent_at, history=history)
    except PeaError as error:
        told = message("chat.model_failed", problem=refusal(error)).offering(
            button(message("chat.try_again"), "inbox retry", id=kept.id),
            button(message("chat.keep_as_task"), "inbox keep", id=kept.id),
            button(message("chat.discard"), "inbox dismiss", id=kept.id),
        )
        calls = max(0, desk.counted("model_calls") - calls_before)
        return Outcome(Reply(told, asked=True, model_calls=calls), waits=True)
    reply = Reply(turn.message, tuple(turn.intents), turn.asked, turn.model_calls)
    return Outcome(reply, next(reversed(changed_under(desk, kept.key)), None))


def _history(desk: Desk, kept: InboxMessage) -> list[tuple[str, str]]:
    since = kept.sent_at - timedelta(hours=12)
    where = "state = 'answered' AND sent_at BETWEEN ? AND ?"
    earlier = inbox.select(desk, where, since, kept.sent_at, last=_TURNS_OF_HISTORY)
    turns = [
        (each.text, renderer(desk).text(unpack(_without_mail_text(each.reply["message"]))))
        for each in earlier
        if each.reply
    ]
    # What the owner quotes may be a stranger's words, so it never stands as the owner's own.
    return turns + ([("(quoting)", kept.quoted)] if kept.quoted else [])


def _without_mail_text(packed: Any) -> Any:
    """A model that has tools never reads a stranger's mail, even one just shown to the owner."""
    match packed:
        case {"values": {"card": card, "text": _}}:
            return card
        case dict():
            return {key: _without_mail_text(value) for key, value in packed.items()}
        case list():
            return [_without_mail_text(each) for each in packed]
    return packed
