"""Text in one spelling: lower case, half width, simplified. Every character keeps its offset."""

import unicodedata
from functools import cache
from typing import Any

# 後 and 於 are traditional, though GB2312 holds them.
_VARIANTS = dict(zip("–—−〜’‘\t〇後於", "---~'' 零后于", strict=True))


def normalize(text: str) -> str:
    return text.lower().replace("\t", " ") if text.isascii() else text.translate(_SPELLINGS)


class _Spellings(dict[int, str]):
    def __missing__(self, code: int) -> str:
        return self.setdefault(code, _character(chr(code)))


_SPELLINGS = _Spellings()


def _character(character: str) -> str:
    normal = unicodedata.normalize("NFKC", character).lower()
    # OpenCC takes a while to load, and GB2312 holds only simplified characters.
    if "\u4e00" <= normal <= "\u9fff" and not normal.encode("gb2312", "ignore"):
        normal = _converter().convert(normal)
    normal = normal if len(normal) == 1 else character
    return _VARIANTS.get(normal, normal)


@cache
def _converter() -> Any:
    import opencc

    return opencc.OpenCC("t2s")
