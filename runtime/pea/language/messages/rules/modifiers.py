"""Time words that describe the thing itself: 整理12月账单, 买3天的菜, "prepare a 10 min talk".

They say neither when to do it nor how long it takes, and so belong in the title.
"""

from datetime import timedelta

from pea.language.messages.clause import Clause
from pea.language.messages.patterns import Words, is_mark
from pea.language.messages.rules.cues import DEADLINE, FILLER, NOTE_DOWN, PRIORITY
from pea.language.messages.rules.moments import value_of
from pea.language.messages.rules.titles import OBLIGED
from pea.language.messages.rules.verbs import VERB
from pea.language.when import Phrase

_BEFORE_THE_VERB = FILLER | NOTE_DOWN | OBLIGED | Words("<time> 我")
_AFTER_THE_VERB = Words("一?下 [完好]", "the, some, my")
_ARTICLE = Words(en="an?\\s*$")
# What follows these is a person: 给周一鸣回电话.
_TO_SOMEONE = Words("[给跟和找问]$")
_NO_NOUN = (
    DEADLINE
    | PRIORITY
    | Words(
        "[要得再就前左吧能给跟和把] 搞定",
        "about, at, on, in, of, to, for, with, from, by, re, and, if, the, a, an, my, or, please",
    )
)
_OF_SOMETHING = Words(en="of(?! work| effort)")
_NEAR = timedelta(days=14)


def modifiers(clause: Clause) -> list[Phrase]:
    return [
        phrase
        for fragment in clause.fragments()
        for phrase in fragment.phrases("date", "duration")
        if phrase.role == "at" and not phrase.part and _modifies(fragment, phrase)
    ]


def is_near_day(clause: Clause, phrase: Phrase) -> bool:
    """准备周五汇报材料 is of no use after Friday, so such a day is the deadline as well."""
    if phrase.kind != "date" or phrase.until or clause.around(phrase)[0].has(_TO_SOMEONE):
        return False
    today = clause.context.now.date()
    return today <= value_of(phrase) <= today + _NEAR


def _modifies(fragment: Clause, phrase: Phrase) -> bool:
    before, after = fragment.around(phrase)
    after = after.trimmed()
    if not after.text or is_mark(after.text[0]) or not after.text[0].isalpha():
        return False
    if phrase.kind == "duration" and after.opens_with(_OF_SOMETHING):
        return phrase.effort != phrase.value and _is_a_verb(before)
    if after.opens_with(_NO_NOUN):
        return False
    if phrase.kind == "duration":
        is_described = after.text[0] == "的" and not after.text.startswith("的样子")
        if is_described or before.has(_ARTICLE):
            return True
        # 看1小时书 does say how long it takes, and 订3天酒店 does not.
        return phrase.effort != phrase.value and _is_a_verb(before)
    return _is_a_verb(before) or (before.has(_TO_SOMEONE) and not after.opens_with(VERB))


def _is_a_verb(words: Clause) -> bool:
    rest = words.peeled(_BEFORE_THE_VERB).without(_AFTER_THE_VERB).trimmed()
    return VERB.pattern_for(rest.normalized).fullmatch(rest.normalized) is not None
