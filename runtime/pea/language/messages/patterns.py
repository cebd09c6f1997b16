"""Word tables, and the spelling that they are matched against."""

import re
from functools import cached_property

from pea.language.when import normalizing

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
# Traditional characters of these tables that the time reader's own list lacks, each with its pair.
_PAIRS = (
    "記记報报發发給给寫写預预麼么麽么還还沒没經经銷销幫帮請请買买賣卖電电話话準准備备確确認认訂订"
    "審审談谈該该幹干說说擾扰別别設设錯错緩缓優优緊紧標标規规劃划郵邮繼继暫暂監监檢检視视體体醫医"
    "燒烧讓让辦办處处刪删棄弃繳缴價价調调習习練练學学長长與与進进飯饭應应簽签終终絕绝順顺擱搁謝谢"
)
_SIMPLIFIED = str.maketrans(_PAIRS[::2], _PAIRS[1::2])


def normalize(text: str) -> str:
    """Lower case, half width and simplified, with every character still at its offset."""
    return text.lower() if text.isascii() else normalizing.normalize(text).translate(_SIMPLIFIED)


def is_mark(character: str) -> bool:
    return "\ue000" <= character <= "\ue09f"


def is_chinese(text: str) -> bool:
    return any("\u4e00" <= each <= "\u9fff" for each in text)


class Words:
    """Ways to say one thing, as patterns over folded text.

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
