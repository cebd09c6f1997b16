"""Reads a message as the answer to numbered choices."""

import re
from collections.abc import Sequence

from pea.core.patterns import lazy_pattern
from pea.language.when.normalizing import normalize

YES = lazy_pattern(
    "是的?|对的?|好的?|嗯+|行|可以|没错|确定|确认|要|记吧|记下"
    "|y|yes|yep|yeah|ok|okay|sure|right|correct|do it|yes please"
)
NO = lazy_pattern(
    "不是?的?|不对|都不是|不要了?|不用了?|算了吧?|取消|没事了?"
    "|n|no|nope|neither|none|cancel|never ?mind|nvm|forget it|no thanks"
)
_NUMBER = lazy_pattern(r"(?:选|就|option |number |the |#)?第?(\w+?)[个条项]?(?: one)?吧?")
_ORDINALS = (
    "1 一 first 1st 前者 前面那,2 二 second 2nd 后者 后面那,3 三 third 3rd,4 四 fourth 4th,"
    "5 五 fifth 5th,6 六,7 七,8 八,9 九"
)
_NUMBERS = {word: n for n, words in enumerate(_ORDINALS.split(","), 1) for word in words.split()}
_AROUND_A_NAME = lazy_pattern(r"^是|的?那个$|的$|吧$|^the\b|\bone$")
_LONGEST_ANSWER = 200


def _plain(text: str) -> str:
    return " ".join(re.sub(r"[^\w#:/]+", " ", normalize(text[:_LONGEST_ANSWER])).split())


def says(text: str, words: re.Pattern[str]) -> bool:
    return "?" not in normalize(text[-1:]) and words.fullmatch(_plain(text)) is not None


def number_in(text: str) -> int | None:
    """1 for "1", 第一个 or "the first one"."""
    match = _NUMBER.fullmatch(_plain(text))
    return _NUMBERS.get(match[1]) if match else None


def labelled(text: str, labels: Sequence[Sequence[str]], *, partly: bool) -> list[int]:
    """The indexes of the choices that the text names. Each choice has a label per language."""
    typed = _plain(text)
    if not typed or normalize(text).rstrip().endswith("?"):
        return []
    spellings = [[_plain(label) for label in each] for each in labels]
    whole = [
        index
        for index, each in enumerate(spellings)
        if typed in each or typed in (f"{index + 1} {label}" for label in each)
    ]
    # 没做 and 都没做 are how one says the label 没做，重排.
    whole = whole or [
        index
        for index, each in enumerate(labels)
        if any(label.startswith(f"{typed.lstrip('都全')}，") for label in each)
    ]
    part = _AROUND_A_NAME.sub("", typed).strip()
    if whole or not partly or len(part) < (3 if part.isascii() else 2):
        return whole
    return [index for index, each in enumerate(spellings) if any(part in label for label in each)]
