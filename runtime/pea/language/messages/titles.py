"""What makes words a title: a name for something, where other words make a sentence."""

import re
from datetime import date, timedelta

from pea.core.patterns import lazy_pattern
from pea.language.messages.types import MessageContext
from pea.language.messages.verbs import is_a_verb, opens_with_a_verb
from pea.language.when import Phrase, find_phrases
from pea.language.when.normalizing import normalize

# Closed classes of the grammar: negations, question words, conditions, pronouns and copulas.
_FUNCTION_WORD = lazy_pattern(
    r"不(?!良|动产)|[没吗谁啥哪是你]|(?<![分特区级类个告识性差])别|什么|怎么|如果|除了"
    r"|可能|已经|^固定(?!资产)|n't\b"
    r"|\b(?:not?|never|dont|cant|if|unless|except|maybe|might|you|me(?! time)|i|is|are|was|were"
    r"|did|had|what|when|how|why|who)\b"
)
_OWN_THING = lazy_pattern(
    r"提醒|闹[钟铃]|日[程历]|简报|待办|工作时间"
    r"|\b(?:reminders?|alarms?|timer|work hours|(?:my|the) (?:list|calendar|schedule|brief))\b"
)
_MAKES_IT_A_NAME = lazy_pattern("的.|'s .|那[个场次]")
_ARTICLE = lazy_pattern(r"\b(?:an?|the) $")
_BEFORE_A_NOUN = lazy_pattern(" ?(?!(?:at|on|in|to|for|with|from|by|and|the|an?|my)\\b)[^\\W\\d]")
_NEAR = timedelta(days=14)


def is_plain(normalized: str) -> bool:
    """With no cue, a title must be no sentence, and name nothing of the assistant."""
    return not (_FUNCTION_WORD.search(normalized) or _OWN_THING.search(normalized))


def describes(phrase: Phrase, before: str, after: str) -> bool:
    """Whether time words between these belong to a name: 整理12月账单, "a 10 min talk"."""
    if phrase.role != "at" or not after.strip():
        return False
    if _MAKES_IT_A_NAME.match(after):
        return True
    if not _BEFORE_A_NOUN.match(after):
        return False
    if _ARTICLE.search(before) or (before and phrase.period in ("month", "quarter", "year")):
        return True
    if phrase.kind == "duration":
        # 看1小时书 does say how long it takes, and 订3天酒店 does not.
        return phrase.effort != phrase.value and is_a_verb(before)
    is_a_person = before[-1:] in tuple("给跟和找问") and not opens_with_a_verb(after)
    return phrase.kind == "date" and not phrase.part and (is_a_verb(before) or is_a_person)


def day_within(title: str, context: MessageContext) -> date | None:
    """准备周五汇报材料 is of no use after Friday, so a near day in a title is its deadline too."""
    today, words = context.now.date(), normalize(title)
    for phrase in find_phrases(title, context.now, context.workdays):
        is_a_person = words[: phrase.start][-1:] in tuple("给跟和找问")
        if phrase.kind == "date" and not (phrase.until or phrase.doubt or is_a_person):
            assert isinstance(phrase.value, date)
            if today <= phrase.value <= today + _NEAR:
                return phrase.value
    return None


def trimmed(title: str) -> str:
    """Without the spaces and commas that are left where words were taken out."""
    tidy = re.sub(r"\s*([,，])[\s,，]*(?=[,，])|\s+(?=[,，])", "", " ".join(title.split()))
    return tidy.strip(" ,.;:!?，。；：！？、~～-—·")
