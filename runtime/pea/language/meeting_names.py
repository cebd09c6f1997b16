"""How well the owner's words for a meeting fit its title and its people."""

import re
import unicodedata
from collections.abc import Sequence

from pea.core.patterns import lazy_pattern

ONE_ON_ONE = lazy_pattern(r"1 ?[:：v对-] ?1(?!\d)|1[ -]?on[ -]?1|one[ -]on[ -]one|一对一|单聊")
_SMALL_WORDS = lazy_pattern(r"\b(?:the|my|our|a|with|w)\b|^[跟和与同]|的")
_ANY_MEETING = lazy_pattern(
    r"(?:开?会议?|见面?|碰面|聊|谈|meeting|call|catchup|sync|chat|[跟和与]|and)*"
)

WHOLE_TITLE, PART_OF_TITLE, BY_PERSON = 3, 2, 1


def _words(text: str) -> list[str]:
    plain = ONE_ON_ONE.sub(" 1on1 ", unicodedata.normalize("NFKC", text).casefold().strip())
    return re.findall(r"[^\W_]+", _SMALL_WORDS.sub(" ", plain))


def plain_title(text: str) -> str:
    return "".join(_words(text))


def fit(said: str, title: str, people: Sequence[Sequence[str]] = ()) -> int:
    """One of the three grades above, or 0. Each of `people` is a list of one person's names."""
    words, whole = _words(said), plain_title(title)
    if not words:
        return 0
    if "".join(words) == whole or sorted(words) == sorted(_words(title)):
        return WHOLE_TITLE
    rest = " ".join(words)
    for name in sorted((name for names in people for name in names), key=len, reverse=True):
        spelled = re.escape(" ".join(_words(name)))
        if len(spelled) > 1:
            rest = re.sub(rf"(?<![a-z]){spelled}(?![a-z])", " ", rest)
    left = rest.split()
    has_person = rest != " ".join(words)
    if has_person and _ANY_MEETING.fullmatch("".join(left)):
        is_its_kind = left and all(len(word) > 1 and _is_in(word, title) for word in left)
        return PART_OF_TITLE if is_its_kind else BY_PERSON
    left = [word for word in left if word not in ("会", "会议", "meeting")] or left
    if left and all(_is_in(word, title) for word in left):
        return PART_OF_TITLE
    return BY_PERSON if has_person and left == ["1on1"] and len(people) == 1 else 0


def _is_in(word: str, title: str) -> bool:
    """A Latin word must be one of the title's. 评审会 is the meeting called 评审."""
    if word.isascii():
        return re.search(rf"(?<![a-z]){word}(?![a-z])", " ".join(_words(title))) is not None
    short = re.sub("会议?$", "", word)
    return word in plain_title(title) or (len(short) > 1 and short in plain_title(title))
