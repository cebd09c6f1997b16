"""A message or a click from the owner, and the reply to it."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import replace
from datetime import datetime

from pea.core import limits
from pea.core.autonomy import under_agent_host
from pea.core.errors import PeaError
from pea.core.messages import Button, Message, button, joined, message, pack, unpack
from pea.features.approvals.records import without_codes
from pea.features.chat import open_choices
from pea.features.chat.message_context import changed_under
from pea.features.chat.perform import Request, perform, refusal
from pea.features.chat.reply import Outcome, Reply
from pea.features.chat.respond import respond
from pea.language.messages.approval_codes import code_in, mask_code
from pea.store import batches, inbox
from pea.store.database import is_disk_trouble
from pea.store.desk import Desk
from pea.store.inbox import InboxMessage, Origin
from pea.store.unit_of_work import Actor

__all__ = ["Reply", "answer", "hear", "press"]


def hear(
    desk: Desk,
    text: str,
    *,
    origin: Origin,
    message_id: str | None = None,
    sent_at: datetime | None = None,
    quoted: str | None = None,
) -> Reply:
    """Keep, read and answer one message. A text past the limit raises; a refusal is a reply."""
    origin, actor = _speaker(origin)
    desk.refresh()
    if not code_in(text):
        text = without_codes(desk, text)
    with _step(desk, origin):
        kept = inbox.keep(
            desk,
            mask_code(text),
            origin=origin,
            message_id=message_id,
            sent_at=sent_at,
            quoted=quoted and without_codes(desk, quoted[: limits.MESSAGE_CHARACTERS]),
            actor=actor,
        )
    try:
        with _step(desk, origin):
            if not inbox.take(desk, kept):
                return _as_before(kept)
            inbox.OWNER_SPOKE_AT.set(desk.db, desk.now)
        is_as_kept = mask_code(text) == kept.text
        return answer(desk, kept, text if is_as_kept else kept.text)
    except Exception as error:
        # A tick will carry it out, so the owner must not say it again.
        if is_disk_trouble(error) and text == kept.text:
            raise PeaError("chat.store_failed") from error
        raise


def answer(
    desk: Desk, kept: InboxMessage, text: str, tell: Callable[[Message], None] | None = None
) -> Reply:
    """Answer a message that this process has taken from the inbox.

    `tell` gets the reply in the transaction that closes the message, so no crash parts the two.
    """
    outcome = respond(desk, kept, text)
    reply = outcome.reply
    if kept.origin == "feishu":
        reply = replace(reply, message=_with_undo(desk, reply.message, kept.key))
    with _step(desk, kept.origin):
        _remember(desk, outcome)
        stored = {"message": pack(reply.message), "intents": reply.intents, "asked": reply.asked}
        inbox.settle(desk, kept, "waiting" if outcome.waits else "answered", stored)
        if tell:
            tell(reply.message)
    return reply


def press(desk: Desk, button: Button, *, origin: Origin, key: str) -> Reply:
    """Do what a button offers, once for each `key`. A refusal is an answer, not an error."""
    origin, actor = _speaker(origin)
    desk.refresh()
    inbox.OWNER_SPOKE_AT.set(desk.db, desk.now)
    request = Request(origin, actor, key, message("chat.chose", label=button.label))
    try:
        told = joined(perform(desk, button.calls, request).lines or [message("chat.noted")])
    except PeaError as error:
        refused = Reply(refusal(error), refused=True)
        if refused.message.buttons:
            _remember(desk, Outcome(refused, None))
        return refused
    # This also closes a question, so that it cannot be answered by a click and again by a number.
    _remember(desk, Outcome(Reply(told), next(reversed(changed_under(desk, key)), None)))
    return Reply(_with_undo(desk, told, key) if origin == "feishu" else told)


def _step(desk: Desk, origin: Origin) -> AbstractContextManager[None]:
    """A message from Feishu was saved as it arrived, and all is saved before a reply leaves."""
    return desk.db.unsynced() if origin == "feishu" else desk.db.transaction()


def _speaker(origin: Origin) -> tuple[Origin, Actor]:
    """Under an agent host a terminal is the agent's, whatever it says."""
    return ("cli", "agent") if origin != "feishu" and under_agent_host() else (origin, "owner")


def _as_before(kept: InboxMessage) -> Reply:
    if kept.reply is None:
        return Reply(message("chat.being_read"), repeated=True)
    said = unpack(kept.reply["message"])
    return Reply(said, tuple(kept.reply["intents"]), kept.reply["asked"], repeated=True)


def _remember(desk: Desk, outcome: Outcome) -> None:
    reply = outcome.reply
    if reply.message.buttons or not outcome.answers_notice:
        offer = open_choices.Offer(
            desk.now, reply.message, outcome.subject, False, reply.asked, outcome.blank
        )
        open_choices.remember(desk, offer)


def _with_undo(desk: Desk, told: Message, key: str) -> Message:
    """This button has no number: in a Chinese chat a bare "1" often means "got it"."""
    batch = batches.under(desk, key)
    if not (batch and batch["undoable"]):
        return told
    return told.offering(button(message("common.undo"), "undo", batch=batch["correlation_id"]))
