"""Decides who answers a kept message: a button, the rules or the model."""

from dataclasses import replace

from pea.core.errors import PeaError
from pea.core.messages import Button, Message, joined, message
from pea.features.chat import open_choices
from pea.features.chat.handover import hand_over, is_for_model
from pea.features.chat.message_context import changed_under, context_of, message_rules
from pea.features.chat.perform import Request, perform, refusal, rehearse
from pea.features.chat.reply import Outcome, Reply
from pea.features.chat.typed_answers import LEAVE_IT, Picked, picked
from pea.language.messages.driver import read
from pea.language.messages.intent_names import name_of
from pea.language.messages.types import Question, Reading
from pea.render.text import renderer
from pea.store.desk import Desk
from pea.store.inbox import WITHHELD, InboxMessage
from pea.store.state import StateKey

_MODEL_OFFERS = StateKey("model_offers", 0)
_MOST_MODEL_OFFERS = 3


def respond(desk: Desk, kept: InboxMessage, text: str) -> Outcome:
    """`text` is the message as it was typed, where the inbox keeps a part of it masked."""
    if kept.text == WITHHELD:
        return Outcome(Reply(message("chat.secret")))
    # A message read late must not answer what was said after it.
    recent = [
        each for each in open_choices.recent(desk) if each.at <= kept.sent_at or kept.state == "new"
    ]
    subject = recent[0].subject if recent else None
    context = context_of(desk, kept, recent)
    request = Request(kept.origin, kept.actor, kept.key, kept.text, kept.sent_at)
    try:
        if answer := picked(desk, text, _meant(desk, kept, recent), context):
            return _answered(desk, answer, request)
        reading = read(text, context, message_rules())
        if _has_model(desk, kept) and is_for_model(desk, kept, reading):
            return hand_over(desk, kept)
        return _carried_out(desk, _with_offer_of_a_model(desk, kept, reading), request, subject)
    except PeaError as error:
        return Outcome(Reply(refusal(error)), subject)


def _with_offer_of_a_model(desk: Desk, kept: InboxMessage, reading: Reading) -> Reading:
    """Only the first few times. Under an agent host, the host is the model."""
    first = next(iter(reading.questions), None)
    if not (first and first.needs_model) or first.names_nothing or kept.actor == "agent":
        return reading
    if (offers := _MODEL_OFFERS.get(desk.db)) >= _MOST_MODEL_OFFERS:
        return reading
    _MODEL_OFFERS.set(desk.db, offers + 1)
    asked = message("chat.with_offer", question=first.message)
    return replace(reading, questions=(replace(first, message=asked), *reading.questions[1:]))


def _meant(
    desk: Desk, kept: InboxMessage, recent: list[open_choices.Offer]
) -> list[open_choices.Offer]:
    """A reply to an older message picks nothing from a newer one."""
    if not kept.quoted:
        return recent
    quoted = "".join(kept.quoted.split())
    openings = (renderer(desk).body(each.message).partition("\n")[0] for each in recent)
    return [
        each
        for each, opening in zip(recent, openings, strict=True)
        if "".join(opening.split()) in quoted
    ]


def _has_model(desk: Desk, kept: InboxMessage) -> bool:
    if not desk.config.override("model") or kept.actor == "agent":
        return False
    from pea.features.llm import is_configured

    return is_configured(desk)


def _answered(desk: Desk, answer: Picked | Message, request: Request) -> Outcome:
    if isinstance(answer, Message):
        return Outcome(Reply(answer, asked=bool(answer.buttons)), answers_notice=True)
    reason = message("chat.chose", label=answer.button.label)
    request = replace(request, key=answer.key or request.key, reason=reason)
    done = perform(desk, answer.button.calls, request)
    names = () if done.repeated else tuple(filter(None, map(name_of, answer.button.calls)))
    said = joined(
        done.lines or [message("chat.left" if answer.offer.is_question else "chat.noted")]
    )
    subject = _subject(desk, request.key, answer.offer.subject)
    return Outcome(Reply(said, names), subject, answers_notice=answer.offer.is_notice)


def _carried_out(desk: Desk, reading: Reading, request: Request, subject: str | None) -> Outcome:
    real = [each for each in reading.intents if not each.rehearse]
    done = perform(desk, [call for each in real for call in each.calls], request)
    # Only a crash brings a message here twice, and then this is the first answer that is seen.
    told = done.told or done.lines
    if imagined := [call for each in reading.intents if each.rehearse for call in each.calls]:
        told.append(rehearse(desk, imagined, request))
    # "Nothing changed" is untrue beside a change.
    has_calls = any(each.calls for each in real)
    remarking = (each for each in reading.intents if not (has_calls and each.denies_change))
    told += [each.remark for each in remarking if each.remark]
    names = tuple(each.name for each in real if each.name != "none")
    named = [each.about.id for each in reading.intents if each.about]
    if not reading.questions:
        subject = _subject(desk, request.key, named[-1] if named else _shown(told, subject, names))
        asked = any(each.asks for each in real)
        return Outcome(Reply(joined(told or [message("chat.noted")]), names, asked), subject)
    first, *others = reading.questions
    # The numbers belong to the one question.
    told = [replace(each, buttons=()) for each in told] + [_put(first)]
    told += [message("chat.also_open", question=each.message) for each in others]
    return Outcome(Reply(joined(told), names, asked=True), None, first.blank)


def _put(question: Question) -> Message:
    buttons = [Button(each.label, each.intent.calls) for each in question.choices]
    return question.message.offering(*buttons, LEAVE_IT) if buttons else question.message


def _subject(desk: Desk, key: str, otherwise: str | None) -> str | None:
    changed = changed_under(desk, key)
    return changed[-1] if changed else otherwise


def _shown(told: list[Message], before: str | None, names: tuple[str, ...]) -> str | None:
    """The one task that an answer's buttons act on. Small talk leaves the subject as it was."""
    calls = (call for each in told for button in each.buttons for call in button.calls)
    tasks = {call.arguments["task"] for call in calls if "task" in call.arguments}
    if len(tasks) == 1:
        return str(tasks.pop())
    return None if names else before
