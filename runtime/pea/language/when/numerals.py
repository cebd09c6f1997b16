"""Numbers in digits, Chinese numerals and English words, and figures such as 15:30 and 1/22."""

import re
from collections.abc import Iterator
from typing import Any

from pea.core.patterns import lazy_pattern

# A class of word, its value, and where it ends.
Token = tuple[str, Any, int]

_CHINESE_DIGITS = dict(zip("零一二三四五六七八九两", (*range(10), 2), strict=True))
_CHINESE_RUN = lazy_pattern("[零一二三四五六七八九两十百廿卅]{1,8}")
_CHINESE_NUMBER = lazy_pattern(
    "(?:([一二两三四五六七八九])百零?)?(?:([一二三四五六七八九]?)(十))?([^十百]?)"
)

_ONES = "one two three four five six seven eight nine"
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_FIRSTS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
_CARDINALS = {word: value for value, word in enumerate(f"{_ONES} {_TEENS}".split(), 1)}
_CARDINALS |= {word: value * 10 for value, word in enumerate(_TENS.split(), 2)}
_ORDINALS = {word: value for value, word in enumerate(_FIRSTS.split(), 1)} | {"thirtieth": 30}
_WORDS = lazy_pattern("([a-z]{3,11})(?![a-z])(?:[ -]([a-z]{3,7})(?![a-z]))?")

_DIGITS = lazy_pattern(r"([0-9]{1,4})(?![0-9])(?:(\.[0-9]{1,2})(?![0-9])|(st|nd|rd|th)(?![a-z]))?")
_CLOCK = lazy_pattern(r"([0-9]{1,2}) ?([:.h]) ?([0-9]{2})(?::[0-5][0-9])?(?![0-9])")
_FULL_DATE = lazy_pattern(r"([0-9]{1,4})([-/.])([0-9]{1,2})\2([0-9]{1,4})(?![0-9])")
_SHORT_DATE = lazy_pattern(r"([0-9]{1,2})([/.])([0-9]{1,2})(?![0-9/])")
_CLOCK_TAGS = {":": "COLON_CLOCK", ".": "DOT_CLOCK", "h": "H_CLOCK"}
_RANGES = (("N12", 1, 12), ("N24", 0, 24), ("N31", 1, 31), ("N59", 1, 59))


def numerals_at(text: str, at: int) -> Iterator[Token]:
    if "0" <= text[at] <= "9":
        yield from _digits(text, at)
        yield from _clock_figure(text, at)
        yield from _date_figure(text, at)
    elif run := _CHINESE_RUN.match(text, at):
        yield from _chinese(run[0], run.end())
    elif words := _WORDS.match(text, at):
        yield from _english(words)


def _whole(value: int, end: int) -> Iterator[Token]:
    yield "N", value, end
    yield "AMOUNT", value, end
    yield from ((tag, value, end) for tag, low, high in _RANGES if low <= value <= high)
    if 10 <= value <= 59:
        yield "MINUTE", value, end


def _digits(text: str, at: int) -> Iterator[Token]:
    if not (found := _DIGITS.match(text, at)):
        return
    digits, fraction, suffix = found.groups()
    value = int(digits)
    if suffix:
        yield "NTH", value, found.end()
    elif fraction:
        yield "AMOUNT", float(found[0]), found.end()
    elif not _CLOCK.match(text, at) or text[found.end()] != ":":
        yield from _whole(value, found.end())
        if len(digits) == 2 and value < 10:
            yield "MINUTE", value, found.end()
        if 1990 <= value <= 2199:
            yield "YEAR", value, found.end()
        if len(digits) > 2 and value // 100 <= 23 and value % 100 < 60:
            clock = {"hour": value // 100, "minute": value % 100, "padded": digits[0] == "0"}
            yield "RUN_CLOCK", clock, found.end()


def _clock_figure(text: str, at: int) -> Iterator[Token]:
    if found := _CLOCK.match(text, at):
        hour, mark, minute = found.groups()
        if mark == ":" or (int(hour) < 24 and int(minute) < 60 and " " not in found[0]):
            clock = {"hour": int(hour), "minute": int(minute), "padded": hour[0] == "0"}
            yield _CLOCK_TAGS[mark], clock, found.end()


def _date_figure(text: str, at: int) -> Iterator[Token]:
    if found := _FULL_DATE.match(text, at):
        first, mark, middle, last = found.groups()
        if len(first) == 4 and len(last) <= 2:
            fields = {"year": int(first), "month": int(middle), "day": int(last)}
            yield "FULL_DATE", fields, found.end()
        elif len(first) <= 2 and (len(last) == 4 or (len(last) == 2 and mark == "/")):
            year = int(last) + (2000 if len(last) == 2 else 0)
            yield "FULL_DATE", _either_order(first, middle) | {"year": year}, found.end()
    elif found := _SHORT_DATE.match(text, at):
        first, mark, last = found.groups()
        low, high = sorted((int(first), int(last)))
        if 1 <= low <= 12 and high <= 31:
            yield (
                "SLASH_DATE" if mark == "/" else "DOT_DATE",
                _either_order(first, last),
                found.end(),
            )


def _either_order(first: str, last: str) -> dict[str, int]:
    if int(first) > 12:
        return {"month": int(last), "day": int(first)}
    return {"month": int(first), "day": int(last), "swappable": int(first) != int(last) <= 12}


def _chinese(run: str, end: int) -> Iterator[Token]:
    run = run.replace("廿", "二十").replace("卅", "三十")
    digits = [_CHINESE_DIGITS.get(each) for each in run]
    if len(run) == 4 and None not in digits and digits[0] == 2:
        yield "YEAR", int("".join(map(str, digits))), end
    elif len(run) == 2 and digits[0] == 0 and digits[1]:
        yield "MINUTE", digits[1], end
    elif found := _CHINESE_NUMBER.fullmatch(run):
        hundreds, tens, ten, ones = found.groups()
        # 一百五 is 150.
        scale = 10 if hundreds and not ten and "零" not in run else 1
        value = _CHINESE_DIGITS.get(hundreds, 0) * 100 + _CHINESE_DIGITS.get(ones, 0) * scale
        yield from _whole(value + (_CHINESE_DIGITS.get(tens, 1) * 10 if ten else 0), end)


def _english(words: re.Match[str]) -> Iterator[Token]:
    first, second = words.groups()
    if value := _CARDINALS.get(first, 0):
        yield "SPELLED", None, words.end(1)
    if value >= 20 and _CARDINALS.get(second, 10) < 10:
        yield from _whole(value + _CARDINALS[second], words.end())
    elif value >= 20 and _ORDINALS.get(second, 10) < 10:
        yield "NTH_WORD", value + _ORDINALS[second], words.end()
    elif value:
        yield from _whole(value, words.end(1))
    elif first in _ORDINALS:
        yield "NTH_WORD", _ORDINALS[first], words.end(1)
