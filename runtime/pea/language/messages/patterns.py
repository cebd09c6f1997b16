"""Word tables, and the spelling that they are matched against."""

import re
from functools import cached_property

# A time phrase stands in a clause as one private-use character, from the range for its kind.
MARKS_OF_A_KIND = 32
FIRST_MARK = {
    "date": 0xE000,
    "datetime": 0xE020,
    "duration": 0xE040,
    "recurrence": 0xE060,
    "unsure": 0xE080,
    "impossible": 0xE080,
}
_SLOTS = {
    "<when>": "[\ue000-\ue03f]",
    "<clock>": "[\ue020-\ue03f]",
    "<length>": "[\ue040-\ue05f]",
    "<time>": "[\ue000-\ue09f]",
    # The end of a fragment: Chinese is often typed with spaces for commas.
    "<end>": r"(?=$|[\s,.;!?。~])",
    "<start>": r"(?<![^\s,.;!?。])",
}
_LETTER = re.compile("[a-z]")


def is_mark(character: str) -> bool:
    return "\ue000" <= character <= "\ue09f"


def is_chinese(text: str) -> bool:
    return any("\u4e00" <= each <= "\u9fff" for each in text)


class Words:
    """Ways to say one thing, as patterns over normalized text.

    Chinese entries are set apart by spaces. English ones are set apart by commas and match whole
    words. A line break inside an English entry is ignored.
    """

    def __init__(self, zh: str = "", en: str = "") -> None:
        entries = re.split(r",\s+", re.sub(r"(?<!,)\n\s*", "", en.strip()))
        english = "|".join(entries)
        self.zh = zh.split()
        self.en = [english] * bool(english)

    def __or__(self, other: "Words") -> "Words":
        both = Words()
        both.zh, both.en = self.zh + other.zh, self.en + other.en
        return both

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return _compiled([*self.zh, *(f"(?<![a-z'])(?:{each})(?![a-z])" for each in self.en)])

    @cached_property
    def _chinese_pattern(self) -> re.Pattern[str]:
        return _compiled(self.zh)

    def pattern_for(self, normalized: str) -> re.Pattern[str]:
        """Compiling is most of what reading costs, so text with no letters skips the English."""
        return self.pattern if _LETTER.search(normalized) else self._chinese_pattern


def _compiled(entries: list[str]) -> re.Pattern[str]:
    source = "|".join(entries) or "(?!)"
    for slot, meaning in _SLOTS.items():
        source = source.replace(slot, meaning)
    return re.compile(source)
