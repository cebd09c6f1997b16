"""Finds the words that the rules list, in one pass, and the signs that they add up to."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Any

from pea.core.mail_rules import Signs

_WORD = re.compile(r"[a-z0-9]+|[\u3400-\u9fff]+")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]")
_NUMBER = r"\d{1,12}(?:[,.]\d{1,3}){0,4}"
_SCALES = {"k": 1e3, "千": 1e3, "w": 1e4, "万": 1e4, "m": 1e6, "million": 1e6, "亿": 1e8}
_SCALE = r"million|[kwm](?![a-z])|[千万亿]"
_AMOUNT = re.compile(
    rf"(?:[$¥€£]|usd|eur|rmb|cny|gbp|hkd|人民币) ?({_NUMBER}) ?({_SCALE})?"
    rf"|({_NUMBER}) ?({_SCALE})? ?(?:[元块€]|美[元金]|欧元|港币|usd|eur|rmb|cny|dollars|yuan|grand)"
    rf"|({_NUMBER}) ?([万亿]|(?<=\d\d)k(?![a-z]))"
    r"(?![人次条个件台行字份名用粉步]| ?(?:users|rows|lines))"
    r"|(?<![千十])[二两三四五六七八九十百][一二三四五六七八九十百千]{0,6}([万亿])(?![人次条个件台名用分火])"
)
_MONEY_WORDS = ("usd", "eur", "rmb", "cny", "gbp", "hkd", "dollars", "yuan", "grand", "美金")
_MONEY_MARKS = (*"$¥€£元块万亿币", *_MONEY_WORDS)
_THOUSANDS = re.compile(r"k(?<=\dk)")
# What may stand between a noun and a word that describes it.
_BEFORE_NOUN = re.compile(
    r"[a-z]*(?: (?!(?:the|an?|your|our|my|this|for|at|in|to|by|of|before|after)\b)[a-z]+)?"
    r"|(?:(?![请您你我前后在给])[\u3400-\u9fff]){0,4}"
)
_AFTER_NOUN = re.compile(r"[a-z]* (?:on|about)(?: [a-z]+){0,2}")


def normal(text: str) -> str:
    return _INVISIBLE.sub("", unicodedata.normalize("NFKC", text)).lower()


def spaced(normal_text: str) -> str:
    """Only the words, each between two spaces."""
    return f" {' '.join(_WORD.findall(normal_text))} "


def amounts(normal_text: str) -> dict[str, float]:
    """Each sum of money, as written and as a number."""
    # Far cheaper than the pattern, and most mail names no money.
    if not (any(mark in normal_text for mark in _MONEY_MARKS) or _THOUSANDS.search(normal_text)):
        return {}
    found = {}
    for match in _AMOUNT.finditer(normal_text):
        number = match[1] or match[3] or match[5] or "1"
        scale = match[2] or match[4] or match[6] or match[7]
        # Three digits after a separator are thousands, unless a scale follows, as in 1.250m.
        whole = re.sub(r"[,.](?=\d{3})" if not scale else ",", "", number).replace(",", ".")
        value = float(".".join(whole.split(".")[:2])) * _SCALES.get(scale or "", 1)
        found[match[0].strip()] = value
    return found


def _key(phrase: str) -> str:
    """A phrase as `spaced` text holds it. Chinese has no spaces to match at its ends."""
    key = spaced(normal(phrase))
    if not key[1].isascii():
        key = key.lstrip()
    return key.rstrip() if phrase.endswith("*") or not key[-2].isascii() else key


def _tree_pattern(keys: Iterable[str]) -> str:
    """One pattern for all keys that shares their beginnings, and prefers the longest."""
    tree: dict[str, Any] = {}
    for key in keys:
        node = tree
        for letter in key.removesuffix(" "):
            node = node.setdefault(letter, {})
        # The space after a word is left for the next word to match.
        node["(?= )" if key.endswith(" ") else ""] = None

    def pattern(node: dict[str, Any]) -> str:
        longer = [letter + pattern(rest) for letter, rest in node.items() if rest]
        choices = longer + [end for end, rest in node.items() if not rest]
        return choices[0] if len(choices) == 1 else f"(?:{'|'.join(choices)})"

    return pattern(tree) if tree else "(?!)"


def _describes(word: re.Match[str], noun: re.Match[str]) -> bool:
    if word.end() <= noun.start():
        return _BEFORE_NOUN.fullmatch(word.string, word.end(), noun.start()) is not None
    return _AFTER_NOUN.fullmatch(word.string, noun.end(), word.start()) is not None


class SignFinder:
    def __init__(self, rules: Signs) -> None:
        self._lists: dict[str, set[str]] = {}
        for name, phrases in rules.words.items():
            for phrase in filter(lambda each: _WORD.search(normal(each)), phrases):
                self._lists.setdefault(_key(phrase), set()).add(name)
        self._pattern = re.compile(_tree_pattern(self._lists))
        # English is searched three times as fast without the Chinese words.
        self._ascii_pattern = re.compile(_tree_pattern(filter(str.isascii, self._lists)))
        self._within: dict[str, set[str]] = {}
        self._signs = [
            (
                name,
                set(re.findall(r"\w+", sign.partition("-")[0])),
                set(re.findall(r"-\s*(\w+)", sign)),
            )
            for name, signs in rules.signs.items()
            for sign in signs
        ]

    def _phrases_in(self, spaced_text: str) -> set[str]:
        pattern = self._ascii_pattern if spaced_text.isascii() else self._pattern
        return set(pattern.findall(spaced_text))

    def lists_in(self, spaced_text: str) -> set[str]:
        """Names of the lists that have a word in the text."""
        found: set[str] = set()
        for phrase in self._phrases_in(spaced_text):
            found |= self._lists_of(phrase)
        return found

    def _lists_of(self, phrase: str) -> set[str]:
        if phrase not in self._within:
            inside = [names for key, names in self._lists.items() if key in f"{phrase} "]
            names = set().union(*inside)
            self._within[phrase] = set() if "harmless" in names else names
        return self._within[phrase]

    def lists_beside(self, heads: str, spaced_text: str) -> set[str]:
        """As `lists_in`, less the words that only say which one of the list `heads` is meant.

        "Contract training" and "a book on contracts" name no contract.
        """
        found: set[str] = set()
        matches = list(self._pattern.finditer(spaced_text))
        lists = [self._lists_of(match[0]) for match in matches]
        nouns = [match for match, names in zip(matches, lists, strict=True) if heads in names]
        for match, names in zip(matches, lists, strict=True):
            if not any(_describes(match, noun) for noun in nouns if noun is not match):
                found |= names
        return found

    def count(self, sign: str, spaced_text: str) -> int:
        """How many different phrases of the text would each make that sign."""
        phrases = self._phrases_in(spaced_text)
        return sum(sign in self.signs(self.lists_in(f"{phrase} ")) for phrase in phrases)

    def count_of(self, name: str, spaced_text: str) -> int:
        """How many different phrases of the text are in that list."""
        return sum(name in self.lists_in(f"{phrase} ") for phrase in self._phrases_in(spaced_text))

    def signs(self, lists: set[str]) -> list[str]:
        held = (
            name for name, all_of, none_of in self._signs if all_of <= lists and not none_of & lists
        )
        return list(dict.fromkeys(held))
