"""Finds the task or block that a clause is about, and asks when it cannot be sure."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime

from pea.core.messages import Message, message
from pea.language.messages.clause import Clause
from pea.language.messages.patterns import Words
from pea.language.messages.rules.asking import excerpt, keep_as_task
from pea.language.messages.rules.cues import FILLER
from pea.language.messages.rules.moments import day_in, naming_times, value_of
from pea.language.messages.title_match import fits, has_content
from pea.language.messages.types import Choice, Fit, Intent, Meaning, Question, Referent
from pea.language.when import Phrase

_MOST_CHOICES = 4
_MOST_WEIGHED = 20
_EVERYTHING = Words("全部 所有 全都 都(?=删|取消|推|挪|不)", "all(?! done| sorted), both")


@dataclass(frozen=True)
class Subject:
    sure: Referent | None = None
    candidates: tuple[Referent, ...] = ()
    # The words name nothing: there is a pronoun, or no subject at all.
    needs_subject: bool = False
    # The candidates fit only a part of the words.
    loose: bool = False


def subject_of(clause: Clause, cue: Words) -> Subject:
    """`cue` holds the rule's own words, which are no part of a name."""
    fragments = sorted(clause.fragments(), key=lambda each: not each.has(cue))
    names = [each.peeled(FILLER).without(cue).normalized for each in fragments]
    named = [name for name in names if has_content(name)]
    at = next(iter(naming_times(clause)), None)

    def fitting(name: str) -> list[Fit]:
        found = fits(name, clause.context)
        return [fit for fit in found if _may_be_at(fit.thing, at)] if at else found

    if clause.has(_EVERYTHING) and not named:
        return Subject()
    if not named:
        if at is None:
            return Subject(clause.context.last, needs_subject=True)
        referents = (each for each in clause.context.referents if _may_be_at(each, at))
        timed = [
            each for each in referents if each.kind in ("block", "reminder") and not each.repeats
        ]
        return Subject(timed[0]) if len(timed) == 1 else Subject(None, tuple(timed))
    # Spaces inside a name cut it into fragments, so the whole is tried as well.
    whole = _best(fitting(" ".join(named)))
    if len(whole) == 1:
        return Subject(whole[0])
    found = [fitting(name)[:_MOST_CHOICES] for name in named]
    best = [_best(each) for each in found]
    exact = list(dict.fromkeys(thing for each in best for thing in each))
    is_cued = any(
        _best(fitting(name))
        for name, fragment in zip(names, fragments, strict=True)
        if fragment.has(cue)
    )
    cue_names_another = fragments[0].has(cue) and has_content(names[0]) and not is_cued
    if len(exact) == 1 and not cue_names_another:
        return Subject(exact[0])
    loose = dict.fromkeys(fit.thing for each in found for fit in each)
    return Subject(None, tuple(whole or exact or loose), loose=len(exact) < 2)


def _may_be_at(thing: Referent, phrase: Phrase) -> bool:
    if thing.repeats or thing.kind not in ("block", "reminder") or thing.at is None:
        return True
    value = value_of(phrase)
    if isinstance(value, datetime):
        return thing.at == value
    return value <= day_in(thing.at) <= day_in(phrase.until or value)


def _best(found: list[Fit]) -> list[Referent]:
    """The things that explain every word. A title that is spelled out beats a longer one."""
    exact = [fit for fit in found[:_MOST_WEIGHED] if not fit.unexplained]
    spelled = [fit for fit in exact if fit.coverage == 1]
    return [fit.thing for fit in spelled or exact]


def about(
    clause: Clause, subject: Subject, make: Callable[[Referent], Meaning | None]
) -> Meaning | None:
    """What `make` says of the subject, or the question of which one is meant."""
    if subject.sure:
        meaning = make(subject.sure)
        if isinstance(meaning, Intent):
            meaning = replace(meaning, about=subject.sure)
        return meaning and replace(meaning, needs_subject=subject.needs_subject)
    candidates = subject.candidates or clause.context.referents[::-1] * subject.needs_subject
    made = ((thing, make(thing)) for thing in candidates[:_MOST_CHOICES])
    choices = [
        Choice(_label(thing), replace(each, about=thing))
        for thing, each in made
        if isinstance(each, Intent)
    ]
    if not choices and not subject.needs_subject:
        return None
    if not choices:
        return Question(
            message("chat.about_what", text=excerpt(clause)), needs_model=True, needs_subject=True
        )
    action = message(f"chat.actions.{choices[0].intent.name}")
    asked = message("chat.which_task", text=excerpt(clause), action=action)
    choices += [keep_as_task(clause)] * subject.loose
    is_vague = subject.loose or subject.needs_subject
    return Question(
        asked, tuple(choices), needs_model=is_vague, needs_subject=subject.needs_subject
    )


def not_found(clause: Clause) -> Question:
    asked = message("chat.not_found", text=excerpt(clause))
    return Question(asked, (keep_as_task(clause),), needs_model=True)


def _label(thing: Referent) -> Message:
    return message("chat.thing", title=thing.title, at=thing.at)
