"""Hands a message that the rules cannot read to the model."""

from datetime import timedelta
from typing import Any

from pea.core.errors import PeaError
from pea.core.messages import button, message, pack, unpack
from pea.engine import catalogue
from pea.features.chat.message_context import changed_under
from pea.features.chat.open_choices import FRESH, recent
from pea.features.chat.perform import refusal
from pea.features.chat.reply import Outcome, Reply
from pea.language.messages.types import Reading
from pea.render.text import renderer
from pea.store import inbox
from pea.store.desk import Desk
from pea.store.inbox import InboxMessage
from pea.store.state import StateKey

_TURN_LEASE = timedelta(minutes=10)
_TURNS_OF_HISTORY = 4
# For this long after the model has asked, even what reads as a request is taken as the answer.
_AWAITING_AN_ANSWER = timedelta(minutes=10)
# The owner's own word, which no model may stand in for.
_NEVER_AN_ANSWER = {"approve", "reject", "undo", "stop", "acknowledge"}
# The model's last question, and how many messages its turn has had so far.
_ASKED = StateKey[dict[str, Any] | None]("model_asked", None)


def _unfinished(desk: Desk, kept: InboxMessage) -> int:
    """How many messages the open turn has. Any later reply, also to a tap, has closed it."""
    asked = _ASKED.get(desk.db)
    replies = (each for each in recent(desk) if each.at <= kept.sent_at or kept.state == "new")
    is_open = asked and any(pack(each.message) == asked["reply"] for each in replies)
    return int(asked["messages"]) if asked and is_open else 0


def is_for_model(desk: Desk, kept: InboxMessage, reading: Reading) -> bool:
    """The rules could not read it, or it may answer the question that the model has put."""
    if reading.needs_model:
        return True
    if not _unfinished(desk, kept) or {each.name for each in reading.intents} & _NEVER_AN_ANSWER:
        return False
    latest = recent(desk)[0]
    if latest.is_notice:
        return False
    is_request = any(each.calls for each in reading.intents) and not reading.questions
    return not is_request or kept.sent_at - latest.at <= _AWAITING_AN_ANSWER


def hand_over(desk: Desk, kept: InboxMessage) -> Outcome:
    inbox.hold(desk, kept, _TURN_LEASE)
    for hook in catalogue.hooks(lambda feature: feature.before_model):
        hook(desk, kept)
    # After the hooks, since the model's library is slow to import.
    from pea.features.chat.model_turn import take_turn

    calls_before = desk.counted("model_calls")
    history, unfinished = _conversation(desk, kept)
    try:
        turn = take_turn(
            desk,
            kept.text,
            key=kept.key,
            sent_at=kept.sent_at,
            history=history,
            unfinished=unfinished,
            quoted=kept.quoted,
        )
    except PeaError as error:
        told = message("chat.model_failed", problem=refusal(error)).offering(
            button(message("chat.try_again"), "inbox retry", id=kept.id),
            button(message("chat.keep_as_task"), "inbox keep", id=kept.id),
            button(message("chat.discard"), "inbox dismiss", id=kept.id),
        )
        calls = max(0, desk.counted("model_calls") - calls_before)
        return Outcome(Reply(told, asked=True, model_calls=calls), waits=True)
    asked = {"reply": pack(turn.message), "messages": len(unfinished) + 1}
    _ASKED.set(desk.db, asked if turn.awaits_answer else None)
    reply = Reply(turn.message, tuple(turn.intents), turn.asked, turn.model_calls)
    return Outcome(reply, next(reversed(changed_under(desk, kept.key)), None))


def _conversation(
    desk: Desk, kept: InboxMessage
) -> tuple[list[tuple[str, str]], list[tuple[str, str]]]:
    """The exchanges that are over, and the last ones, which each ended in the model's question."""
    where = "state = 'answered' AND sent_at BETWEEN ? AND ?"
    earlier = inbox.select(desk, where, kept.sent_at - FRESH, kept.sent_at, last=_TURNS_OF_HISTORY)
    replies = [(each.text, each.reply["message"]) for each in earlier if each.reply]
    over = max(0, len(replies) - _unfinished(desk, kept))
    turns = [(said, renderer(desk).text(unpack(_without_mail_text(to)))) for said, to in replies]
    return turns[:over], turns[over:]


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
