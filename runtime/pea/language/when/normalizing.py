"""Text in one spelling: lower case, half width, simplified. Every character keeps its offset."""

import unicodedata

# The traditional characters that the word tables need.
_TRADITIONAL = (
    "點時鐘鍾週禮個號後兩這裡裏內來過現節曆歷農陰陽國慶聖誕勞動兒婦師親從"
    "間約為於將盡雙單舊閏臘頭當對們東紐倫歐爾亞聯灣臺韓磯薩黃聽遲滿離幾樓"
    "線開結數萬會議見晝樹條復費級問題務產嗎遠區島張隻場啟續測總鐵購"
)
_SIMPLIFIED = (
    "点时钟钟周礼个号后两这里里内来过现节历历农阴阳国庆圣诞劳动儿妇师亲从"
    "间约为于将尽双单旧闰腊头当对们东纽伦欧尔亚联湾台韩矶萨黄听迟满离几楼"
    "线开结数万会议见昼树条复费级问题务产吗远区岛张只场启续测总铁购"
)
_VARIANTS = str.maketrans(_TRADITIONAL + "–—−〜’‘\t〇", _SIMPLIFIED + "---~'' 零")


def normalize(text: str) -> str:
    return "".join(map(_normalize_character, text)).translate(_VARIANTS)


def _normalize_character(character: str) -> str:
    normalized = unicodedata.normalize("NFKC", character).lower()
    return normalized if len(normalized) == 1 else character
