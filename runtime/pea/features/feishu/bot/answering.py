"""Reads the stored messages in the order of sending, and sends each reply once."""

import logging
from contextlib import suppress
from datetime import datetime, timedelta

from pea.core.errors import DeliveryError, PeaError
from pea.core.messages import Message, button, joined, message
from pea.features.approvals.records import withhold
from pea.features.chat import open_choices, typed_inputs
from pea.features.chat.conversation import hear, press
from pea.features.chat.perform import refusal
from pea.features.feishu.api import chat
from pea.features.feishu.api.client import Feishu
from pea.features.feishu.api.errors import FeishuError
from pea.features.feishu.base_sync.home import is_active
from pea.features.feishu.bot import clicks, incoming, menu, minutes, quoting, sent_files
from pea.features.feishu.bot.helping import with_inputs
from pea.features.feishu.bot.incoming import Arrival
from pea.features.feishu.bot.message_text import FORWARDED
from pea.features.feishu.channel.sending import FeishuChannel
from pea.features.notices.channels import Outgoing
from pea.language.messages import answers
from pea.render.text import both_renderers, renderer
from pea.store import inbox, outbox
from pea.store.database import is_disk_trouble
from pea.store.desk import Desk
from pea.store.state import StateKey

_FIRST_RETRY, _LONGEST_RETRY = timedelta(seconds=5), timedelta(minutes=15)
# The card of the last reply.
_LAST_CARD = StateKey[str | None]("feishu_last_card", None)

# By arrival. In memory, since this matters only while the disk is full.
_told_of_keeping: set[str] = set()
_log = logging.getLogger("pea")


class Answering:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self._pause = _FIRST_RETRY
        self._retry_at: datetime | None = None

    def step(self) -> None:
        desk = self.desk
        desk.refresh()
        if not is_active(desk):
            return
        for arrival in incoming.waiting(desk, "new"):
            try:
                self._answer(arrival)
            except Exception as error:
                if is_disk_trouble(error):
                    _say_it_is_kept(desk, arrival)
                raise
            # A message has come through, so Feishu may be back.
            self._send_replies()
        # A wait longer than the longest means that the clock has been set back.
        if not (self._retry_at and desk.now < self._retry_at <= desk.now + _LONGEST_RETRY):
            self._send_replies()

    def _answer(self, arrival: Arrival) -> None:
        if reply := _reply_or_apology(self.desk, arrival):
            with self.desk.db.unsynced():
                incoming.owe(self.desk, arrival.id, reply)
                _LAST_CARD.set(self.desk.db, arrival.id)
        else:
            incoming.finish(self.desk, arrival.id)

    def _send_replies(self) -> None:
        desk, owed = self.desk, incoming.waiting(self.desk, "answered")
        for index, arrival in enumerate(owed):
            assert arrival.reply is not None
            try:
                FeishuChannel(desk).send(Outgoing(arrival.id, "reply", arrival.reply))
            except (DeliveryError, PeaError) as error:
                _log.error("a reply was not delivered: %s", error)
                desk.count("errors")
                if not (isinstance(error, DeliveryError) and error.permanent):
                    self._put_off(owed[index:])
                    return
            except Exception as error:  # A reply that cannot be worded holds up no other.
                if is_disk_trouble(error):
                    raise
                _log.exception("a reply cannot be sent")
                withhold(desk, arrival.reply)
            incoming.finish(desk, arrival.id)
        self._pause, self._retry_at = _FIRST_RETRY, None

    def _put_off(self, unsent: list[Arrival]) -> None:
        for reply in filter(None, (each.reply for each in unsent)):
            # What the owner has not seen, they cannot approve by a typed number.
            withhold(self.desk, reply)
        self._retry_at = self.desk.now + self._pause
        self._pause = min(self._pause * 2, _LONGEST_RETRY)


def _say_it_is_kept(desk: Desk, arrival: Arrival) -> None:
    """Past the store, which cannot be written. Unanswered, the owner would say it again."""
    if arrival.id in _told_of_keeping:
        return
    with suppress(PeaError), Desk(desk.home, desk.clock, read_only=True) as copy:
        text = renderer(copy).body(refusal(PeaError("chat.store_failed")))
        chat.send(Feishu(copy, essential=True), "text", {"text": text}, f"kept:{arrival.id}"[:50])
        _told_of_keeping.add(arrival.id)


def _reply_or_apology(desk: Desk, arrival: Arrival) -> Message | None:
    try:
        return _reply(desk, arrival)
    except PeaError as error:
        return refusal(error)
    except Exception as error:  # One message that breaks the reader holds up no other.
        if is_disk_trouble(error):
            raise
        _log.exception("a message could not be read")
        desk.count("errors")
        # What reached the inbox is tried again from there.
        return None if inbox.select(desk, "id = ?", arrival.id) else message("serve.failed")


def _reply(desk: Desk, arrival: Arrival) -> Message | None:
    """None where the inbox's own job has the message: a reader died on it."""
    if arrival.kind == FORWARDED:
        return quoting.read_bundle(desk, arrival)
    if arrival.kind == incoming.APPROVING:
        approve = button(message("approvals.approve"), "approve", approval=arrival.text)
        return press(desk, approve, origin="feishu", key=f"message:{arrival.id}").message
    if arrival.kind == incoming.MENU:
        return menu.answer(desk, arrival)
    if arrival.kind == "file":
        return sent_files.preview(desk, arrival)
    if not arrival.text:
        return message("serve.cannot_read", kind=arrival.kind)
    if proposal := minutes.read_link(desk, arrival):
        return proposal
    is_pick = _picks_from_last_reply(desk, arrival.text)
    bundle = quoting.take_bundle(desk, arrival)
    quoted = None if is_pick else bundle
    if arrival.parent_id:
        try:
            quoted = quoting.quoted_words(desk, arrival.parent_id)
        except FeishuError as error:
            # Without it, "done" would be taken to mean something else.
            return message("serve.quote_failed", problem=refusal(error))
    reply = hear(
        desk,
        arrival.text,
        origin="feishu",
        message_id=arrival.id,
        sent_at=arrival.sent_at,
        quoted=quoted,
    )
    if reply.repeated and _is_left_to_inbox(desk, arrival):
        return None
    if is_pick and not (reply.repeated or quoted) and (card_id := _LAST_CARD.get(desk.db)):
        clicks.retire(desk, card_id, reply.message)
    kept = inbox.select(desk, "id = ?", arrival.id)
    told = with_inputs(desk, reply.message, kept[0].key) if kept else reply.message
    if arrival.kind == incoming.ILLUSTRATED:
        return joined([told, message("serve.picture_skipped")])
    return told


def _picks_from_last_reply(desk: Desk, text: str) -> bool:
    latest = next(iter(open_choices.recent(desk)), None)
    if latest is None or latest.is_notice or not latest.message.buttons:
        return False
    renderers = both_renderers(desk)
    labels = [[each.body(button.label) for each in renderers] for button in latest.message.buttons]
    return (
        0 < (answers.number_in(text) or 0) <= len(labels)
        or len(answers.labelled(text, labels, partly=latest.is_question)) == 1
        or typed_inputs.meant(desk, text, latest) is not None
        or (latest.is_question and answers.says(text, answers.YES))
    )


def _is_left_to_inbox(desk: Desk, arrival: Arrival) -> bool:
    is_told = outbox.exists(desk, "key = ?", f"reply:{arrival.id}")
    return bool(is_told or inbox.select(desk, "id = ? AND reply IS NULL", arrival.id))
