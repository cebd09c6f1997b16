"""Ticks, pickers and forms, typed: "1 3", "all but 2", a time, or "Due: Friday"."""

import re
import unicodedata

from pea.core.messages import Button, Message, message, together
from pea.features.chat.corrections import form_for
from pea.features.chat.open_choices import Offer
from pea.language.when import read_whole
from pea.render.text import both_renderers
from pea.store.desk import Desk

_NUMBERS = r"\d{1,2}(?:(?:[\s,、和]|and)+\d{1,2})*"
_SOME = re.compile(rf"选?\s*({_NUMBERS})")
_ALL = re.compile(r"全部|全选|都要|all(?: of them)?")
_ALL_BUT = re.compile(rf"(?:除了|all but|all except)\s*({_NUMBERS})\s*(?:都要|全选|都选)?")
_LONGEST_TICKING = 200


def meant(desk: Desk, text: str, offer: Offer) -> Button | None:
    return _ticked(text, offer.message) or _filled(desk, text, offer)


def question_for(offered: Button) -> Message:
    """For a button that was picked by its number or label, and still lacks its inputs."""
    key = "inputs.when" if is_picker(offered) else "inputs.fill_in"
    names = [each.label for each in offered.inputs]
    return message(key, label=offered.label, names=names).offering(offered)


def is_picker(offered: Button) -> bool:
    return len(offered.inputs) == 1 and offered.inputs[0].kind != "text"


def _ticked(text: str, told: Message) -> Button | None:
    ticks = {n: each for n, each in enumerate(told.buttons, 1) if each.ticked is not None}
    if not ticks or len(text) > _LONGEST_TICKING:
        return None
    typed = unicodedata.normalize("NFKC", text).lower().strip(" 。.!")
    match = _SOME.fullmatch(typed) or _ALL_BUT.fullmatch(typed)
    named = {int(each) for each in re.findall(r"\d+", match[1])} if match else set()
    if not (match or _ALL.fullmatch(typed)) or named - ticks.keys():
        return None
    wanted = named if match and match.re is _SOME else ticks.keys() - named
    return together([ticks[number] for number in sorted(wanted)]) if wanted else None


def _filled(desk: Desk, text: str, offer: Offer) -> Button | None:
    asking = [each for each in offer.message.buttons if each.inputs]
    if offer.is_question and len(asking) == 1 and is_picker(asking[0]):
        when = text.strip(" 吧。.!！")
        phrase = read_whole(when, desk.local_now, desk.settings.workdays)
        if phrase and not phrase.doubt:
            return asking[0].filled({asking[0].inputs[0].name: when})
    if not re.search("[:：]", text):
        return None
    if not (asking or offer.is_notice) and (form := form_for(desk, offer.subject)):
        asking = [form]
    fitting = [each.filled(given) for each in asking if (given := _labelled(desk, text, each))]
    return fitting[0] if len(fitting) == 1 else None


def _labelled(desk: Desk, text: str, form: Button) -> dict[str, str] | None:
    """None unless every part of the text is a label of this form with its value."""
    inputs = {
        r.body(each.label).lower(): each for each in form.inputs for r in both_renderers(desk)
    }
    labels = "|".join(map(re.escape, inputs))
    before, *parts = re.split(rf"(?i)(?:^|[\n,;，；])\s*({labels})\s*[:：]", text.strip())
    given = {
        inputs[label.lower()].name: value.strip()
        for label, value in zip(parts[::2], parts[1::2], strict=True)
    }
    return given if not before and all(given.values()) else None
