"""Whether a short mail puts its L3 matter to the owner, or only mentions it.

L3 is the risk of the reply. "The lawyers are bringing lunch. Noodles or rice?" is answered with
no word on the law, and "Our lawyers have written. Thoughts?" is not.
"""

import re
from functools import cache

from pea.core.mail_rules import BUILT_IN_WORDS
from pea.features.mail.passages import ASKS, SENTENCE_END, Passage, PassageReader

# Chinese runs a whole message together with commas, where English would start new sentences.
_CLAUSE_END = re.compile(r"[，：]|(?<=[\u3400-\u9fff])[,:]|\n|\s[-–—]\s|—")
_WANTS_AN_ANSWER = ASKS | {"final_word", "demanding"}
# Such words ask about whatever stands before them, as do "it" and the form of 跟不跟.
_POINTS_BACK = {"assent", "deciding", "choosing", "handing_over", "weighing"}
_LEANS = re.compile(
    r" (?:it|them|these|those) | (?:this|that) $|这[个份样]|(?!是)(\w)不\1|可以.*吗"
)
_SMALL_TALK = {"everyday", "occasion"}
# These lists name no matter by themselves.
_NO_MATTER = ASKS | _POINTS_BACK | _SMALL_TALK | {"settled", "period", "term", "phone"}
_NO_MATTER |= {"staff", "staffing", "counterparty", "outsider"}
# These are never said in passing, whatever else is asked.
_GRAVE = {"grave", "hush", "confidential"}


def is_in_passing(subject: str, text: str, whole: Passage, read: PassageReader) -> bool:
    """`whole` is the subject and the text together."""
    if "deciding" in read(subject).risk_lists:
        return False
    # Most sentences are one clause.
    read_once = cache(read)
    is_settled = "settled" in whole.risk_lists
    # In a report of what is over, "agreed" and "approved" ask for nothing.
    asking = _WANTS_AN_ANSWER - ({"assent", "choosing"} if is_settled else set())
    asks = [
        (read_once(sentence), clause)
        for sentence in (SENTENCE_END.split(text) if whole.risk_lists & asking else ())
        for clause in map(read_once, _CLAUSE_END.split(sentence))
        if clause.risk_lists & asking
    ]
    matters = _matters(whole, read)
    if not asks:
        return is_settled or not (read.risks.signs(matters) or "amount" in whole.risk_lists)
    if matters & _GRAVE and not is_settled:
        return False
    if "large_amount" in whole.risk_lists and any("assent" in ask.risk_lists for _, ask in asks):
        return False
    return all(_is_small(sentence, clause, read) for sentence, clause in asks)


def _matters(passage: Passage, read: PassageReader) -> set[str]:
    """Its word lists, less what only describes an occasion. Only that needs a second search."""
    if "occasion" in passage.risk_lists:
        return read.risks.lists_beside("occasion", passage.words)
    return passage.risk_lists - BUILT_IN_WORDS - {""}


def _is_small(sentence: Passage, clause: Passage, read: PassageReader) -> bool:
    """It names no matter itself, and can be answered without the rest of the mail."""
    lists = _matters(clause, read)
    if lists - _NO_MATTER or "amount" in clause.risk_lists:
        return False
    if lists & _SMALL_TALK:
        return True
    if lists & _POINTS_BACK or _LEANS.search(clause.words):
        return False
    return bool(sentence.risk_lists & {"question", *_SMALL_TALK})
