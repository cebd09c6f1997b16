"""A typed answer: the label or the number of a button, yes or no, or a time that was asked for."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from pea.core.messages import Button, Call, Message, message
from pea.features.chat import typed_inputs
from pea.features.chat.open_choices import Offer
from pea.language.messages import answers
from pea.language.messages.moments import clock_near
from pea.language.messages.types import MessageContext
from pea.language.when import read_whole
from pea.render.text import both_renderers
from pea.store.desk import Desk

LEAVE_IT = Button(message("chat.leave_it"))


@dataclass(frozen=True)
class Picked:
    button: Button
    offer: Offer
    key: str | None = None


def picked(
    desk: Desk, text: str, offers: Sequence[Offer], context: MessageContext
) -> Picked | Message | None:
    """The button meant, or why none can be. None if the text is no answer at all."""
    found = _button_named(desk, text, offers, context)
    if isinstance(found, Picked):
        return typed_inputs.question_for(found.button) if found.button.inputs else found
    if offers and (given := typed_inputs.meant(desk, text, offers[0])):
        return Picked(given, offers[0])
    return found


def _button_named(
    desk: Desk, text: str, offers: Sequence[Offer], context: MessageContext
) -> Picked | Message | None:
    if number := answers.number_in(text):
        # A number answers only the very last thing said.
        if offers and number <= len(offers[0].message.buttons):
            return _pick(offers[0], number - 1)
        return message("chat.no_such_choice", number=number)
    for offer in offers:
        indexes = answers.labelled(text, _labels(desk, offer), partly=_takes_loose_answers(offer))
        if len(indexes) == 1:
            return _pick(offer, indexes[0])
        if indexes and not offer.is_question:
            buttons = (offer.message.buttons[index] for index in indexes)
            return message("chat.which_button", said=offer.message).offering(*buttons)
    if offers and _takes_loose_answers(offers[0]):
        return _answer(text, offers[0], context)
    return None


def _takes_loose_answers(offer: Offer) -> bool:
    """An approval takes its own number or label, and never a mere "ok"."""
    commands = {call.command for each in offer.message.buttons for call in each.calls}
    return offer.is_question and "approve" not in commands


def _pick(offer: Offer, index: int) -> Picked:
    return Picked(offer.message.buttons[index], offer, offer.key(index))


def _labels(desk: Desk, offer: Offer) -> list[list[str]]:
    renderers = both_renderers(desk)
    return [[renderer.body(each.label) for renderer in renderers] for each in offer.message.buttons]


def _proposed(offer: Offer) -> list[Button]:
    """To "Keep it as a task?", yes does not mean the note that is offered beside it."""
    choices = [each for each in offer.message.buttons if each.calls]
    match [each.calls for each in choices]:
        case [[Call("task add", {"title": title})], [Call("note add", {"text": text})]] if (
            title == text
        ):
            return choices[:1]
    return choices


def _answer(text: str, offer: Offer, context: MessageContext) -> Picked | None:
    choices = _proposed(offer)
    if answers.says(text, answers.NO):
        return Picked(LEAVE_IT, offer)
    if answers.says(text, answers.YES) and len(choices) == 1:
        return Picked(choices[0], offer)
    if offer.blank is None:
        return None
    phrase = read_whole(text.strip(" 吧。.!！"), context.now, context.workdays)
    wanted = "date" if offer.blank.field == "period" else "datetime"
    if phrase is None or phrase.doubt or phrase.kind != wanted:
        return None
    assert isinstance(phrase.value, date)
    value, field = phrase.value, offer.blank.field
    if field == "start" and not phrase.names_day and (starts := _starts_offered(offer)):
        value = clock_near(phrase, starts)
    ends = (value, phrase.until if wanted == "date" else None)
    arguments = offer.blank.call.arguments | {field: "/".join(e.isoformat() for e in ends if e)}
    if field == "start" and phrase.until:
        arguments["minutes"] = (phrase.until - phrase.value) // timedelta(minutes=1)
    label = message("chat.at", at=value)
    return Picked(Button(label, (Call(offer.blank.call.command, arguments),)), offer)


def _starts_offered(offer: Offer) -> list[datetime]:
    """They are on the day that was asked about, which a bare clock time means too."""
    calls = (call for each in offer.message.buttons for call in each.calls)
    starts = (call.arguments.get("start") for call in calls)
    return [datetime.fromisoformat(each) for each in starts if each]
