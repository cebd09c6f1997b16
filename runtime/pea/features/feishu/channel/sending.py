"""The `feishu` channel. It needs no socket, so a tick from cron can use it."""

import hashlib
import json
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta

from pea.core.errors import DeliveryError
from pea.core.messages import Message, message
from pea.features.approvals.records import withhold
from pea.features.feishu.api import chat
from pea.features.feishu.api.client import Feishu, Json
from pea.features.feishu.api.errors import FeishuError
from pea.features.feishu.base_sync.home import may_send
from pea.features.feishu.channel import sent
from pea.features.feishu.channel.card import card, inert, title_of
from pea.features.notices.channels import Outgoing
from pea.render.text import renderer
from pea.store.desk import Desk

# Feishu refuses a repeated uuid for an hour.
_UUID_HOLDS = timedelta(minutes=55)
_CLOCK_SKEW = timedelta(minutes=2)
_BAD_FORM = {230001, 230025, 230099}
_LEAK_CHECK = {230022, 230028}


class FeishuChannel:
    is_private = True

    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.renderer = renderer(desk)
        self.feishu = Feishu(desk, essential=True)
        # Once Feishu has failed, the rest of this delivery does not wait for it again.
        self._outage: DeliveryError | None = None

    def send(self, outgoing: Outgoing) -> str:
        if self._outage:
            raise self._outage
        try:
            if not may_send(self.desk):
                raise FeishuError("inactive_home")
            return self._send_once(outgoing)
        except FeishuError as error:
            problem = self.renderer.body(error.message)
            if error.number in _BAD_FORM | _LEAK_CHECK:
                self._point_to(outgoing)
                raise DeliveryError(problem, permanent=True) from None
            self._outage = DeliveryError(problem, cause=error)
            raise self._outage from None

    def _send_once(self, outgoing: Outgoing) -> str:
        desk, told = self.desk, outgoing.message
        if outgoing.is_secret:
            kept, title = message("feishu.card.title").offering(*told.buttons), ""
        else:
            kept, title = told, title_of(self.renderer, told)
        with desk.db.unsynced():
            sent.remember(desk, outgoing.id, kept, title)
        earlier = sent.by_card(desk, outgoing.id)
        assert earlier is not None
        if earlier.message_id is not None:
            return earlier.message_id or outgoing.id
        if earlier.unsure_since:
            # Even within the uuid's hour: by a clock that has jumped, it only seems to last.
            found, is_certain = self._look_in_history(
                earlier, earlier.not_before or earlier.unsure_since - _CLOCK_SKEW
            )
            if found:
                return self._confirm(outgoing, found)
            if not earlier.unsure_since <= desk.now <= earlier.unsure_since + _UUID_HOLDS:
                is_repeat = earlier.is_repeat or not is_certain
                earlier = replace(earlier, unsure_since=None, is_repeat=is_repeat)
        if earlier.is_repeat:
            told = message("common.possible_repeat", notice=told).offering(*told.buttons)
        sent.update(
            desk,
            outgoing.id,
            unsure_since=earlier.unsure_since or desk.now,
            not_before=earlier.not_before or chat.LAST_SENT_AT.get(desk.db),
            is_repeat=earlier.is_repeat,
        )
        try:
            return self._confirm(outgoing, self._card_or_text(outgoing, told))
        except FeishuError as error:
            if not error.may_have_happened:
                sent.update(desk, outgoing.id, unsure_since=earlier.unsure_since)
            raise

    def _confirm(self, outgoing: Outgoing, message_id: str | None) -> str:
        sent.update(self.desk, outgoing.id, message_id=message_id or "", unsure_since=None)
        return message_id or outgoing.id

    def _card_or_text(self, outgoing: Outgoing, told: Message) -> str | None:
        content = card(self.renderer, told, outgoing.id, outgoing.kind)
        try:
            return chat.send(self.feishu, "interactive", content, _uuid(outgoing, "card"))
        except FeishuError as error:
            if error.number not in _BAD_FORM:
                raise
        text = {"text": inert(self.renderer.text(told))}
        return chat.send(self.feishu, "text", text, _uuid(outgoing, "text"))

    def _look_in_history(self, earlier: sent.Sent, since: datetime) -> tuple[str | None, bool]:
        """The id of the message if it arrived, and whether the answer is certain."""
        if (chat_id := chat.direct_chat(self.desk)) is None:
            return None, False
        try:
            unclaimed = [
                each
                for each in chat.history(self.feishu, chat_id, since)
                if each["sender"]["sender_type"] == "app"
                and not sent.by_message_id(self.desk, each["message_id"])
            ]
        except FeishuError as error:
            if error.code in ("missing_scope", "refused"):
                return None, False
            raise
        alike = [each for each in unclaimed if _shows(each, earlier.title)]
        if len(alike) == 1 and not sent.has_unsure_twin(self.desk, earlier):
            return alike[0]["message_id"], True
        return None, not unclaimed

    def _point_to(self, outgoing: Outgoing) -> None:
        """Say that there is a message, without a word of it. What is unseen cannot be approved."""
        withhold(self.desk, outgoing.message)
        pointer = message("feishu.pointer")
        sent.remember(self.desk, outgoing.id, pointer)
        text = {"text": self.renderer.body(pointer)}
        with suppress(FeishuError):
            message_id = chat.send(self.feishu, "text", text, _uuid(outgoing, "pointer"))
            sent.remember(self.desk, f"pointer:{outgoing.id}", pointer)
            sent.update(self.desk, f"pointer:{outgoing.id}", message_id=message_id)


def _uuid(outgoing: Outgoing, form: str) -> str:
    return hashlib.sha256(f"{outgoing.id}:{form}".encode()).hexdigest()[:40]


def _shows(item: Json, title: str) -> bool:
    """History does not give a card back as it was sent, so it is known by its title."""
    try:
        content = json.loads(item["body"]["content"])
        shown = content.get("title") or content["text"].partition("\n")[0]
    except (ValueError, KeyError, AttributeError):
        return False
    return bool(title) and shown in (title, inert(title))
