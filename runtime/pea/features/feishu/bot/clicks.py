"""A click on a card. A card acts once: the answer replaces it with one under a new id."""

import hashlib
from dataclasses import dataclass, replace

from pea.core.messages import Button, Call, Message, joined, message, pack
from pea.engine import catalogue
from pea.features.approvals.records import values_named
from pea.features.chat import open_choices
from pea.features.chat.conversation import press
from pea.features.chat.reply import Reply
from pea.features.feishu.api.client import Json
from pea.features.feishu.bot.incoming import is_owner
from pea.features.feishu.channel import sent
from pea.features.feishu.channel.card import card, chosen, controls, form_to_open
from pea.features.notices.merging import is_merged
from pea.render.text import renderer
from pea.store.desk import Desk
from pea.store.operations import Query

_NAMING_FIELDS = ("task", "block", "id", "approval")
_TOAST_CHARACTERS = 60


@dataclass(frozen=True)
class Clicked:
    # For Feishu: a toast, and the card as it now is.
    answer: Json
    # What happened, to send as a message if the answer comes too late.
    told: Message | None = None


def toast(desk: Desk, kind: str, told: Message) -> Json:
    words = renderer(desk).body(told).partition("\n")[0][:_TOAST_CHARACTERS]
    return {"toast": {"type": kind, "content": words}}


def click(desk: Desk, event: Json) -> Clicked:
    desk.refresh()
    if not is_owner(desk, (event.get("operator") or {}).get("open_id")):
        return Clicked(toast(desk, "error", message("serve.not_yours")))
    action = event.get("action") or {}
    value = action.get("value")
    shown = sent.by_card(desk, str(value.get("card"))) if isinstance(value, dict) else None
    if shown is None:
        return Clicked(toast(desk, "warning", message("serve.stale")))
    if (latest := _latest(desk, shown)) is not shown:
        changed = toast(desk, "info", message("serve.changed"))
        return Clicked(changed | _card(desk, latest.message, latest.id))
    if (opened := form_to_open(shown.message, action)) is not None:
        return Clicked(_card(desk, shown.message, shown.id, opened))
    if (button := chosen(renderer(desk), shown.message, action)) is None:
        return Clicked(toast(desk, "warning", message("serve.nothing_chosen")))
    reply = press(desk, button, origin="feishu", key=_key(desk, shown, button))
    told, after_id = reply.message, _next_id(shown.id)
    after = _after(desk, shown.message, button, reply)
    sent.remember(desk, after_id, after)
    kind = "error" if reply.refused else "success"
    return Clicked(toast(desk, kind, told) | _card(desk, after, after_id), told)


def retire(desk: Desk, card_id: str, outcome: Message) -> None:
    """The card was answered by typing, so a click on it only shows what came of that."""
    if shown := sent.by_card(desk, card_id):
        sent.remember(desk, _next_id(_latest(desk, shown).id), replace(outcome, buttons=()))


def _next_id(card_id: str) -> str:
    return hashlib.sha256(card_id.encode()).hexdigest()[:32]


def _latest(desk: Desk, shown: sent.Sent) -> sent.Sent:
    while successor := sent.by_card(desk, _next_id(shown.id)):
        shown = successor
    return shown


def _card(desk: Desk, told: Message, card_id: str, opened: int | None = None) -> Json:
    return {"card": {"type": "raw", "data": card(renderer(desk), told, card_id, opened=opened)}}


def _key(desk: Desk, shown: sent.Sent, button: Button) -> str:
    """A notice's button has the same key whether it is clicked or typed."""
    for offer in open_choices.recent(desk):
        is_this_card = pack(offer.message) == pack(shown.message)
        if offer.is_notice and is_this_card and button in shown.message.buttons:
            return str(offer.key(shown.message.buttons.index(button)))
    return f"click:{shown.id}"


def _after(desk: Desk, before: Message, button: Button, reply: Reply) -> Message:
    """What happened, above what the card said, with the buttons that still make sense."""
    if controls(told := reply.message):
        return told
    if controls(before):
        settings = catalogue.build(Call("heartbeat settings"))
        assert isinstance(settings, Query)
        return joined([told, *filter(None, [settings.run(desk).message])])
    was_clicked = before.values.keys() == {"outcome", "original"}
    original = before.values["original"] if was_clicked else replace(before, buttons=())
    kept = [
        each
        for each in before.buttons
        if (reply.refused and not told.buttons)
        or ((is_merged(original) or each.ticked is not None) and _is_about_another(each, button))
    ]
    # Anything between a request and its Approve button would read as part of what is approved.
    is_request = bool(values_named("approval", pack(told)))
    if is_request and not kept:
        return told
    key = "serve.asking" if is_request else "serve.clicked"
    return message(key, outcome=told, original=original).offering(*told.buttons, *kept)


def _is_about_another(other: Button, clicked: Button) -> bool:
    return bool(_named(other)) and _named(other).isdisjoint(_named(clicked))


def _named(button: Button) -> set[str]:
    arguments = (call.arguments for call in button.calls)
    return {str(each[name]) for each in arguments for name in _NAMING_FIELDS if name in each}
