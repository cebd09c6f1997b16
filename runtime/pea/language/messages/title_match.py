"""Which records some words name. They name one only if its title explains all of them."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import compress

from pea.core.patterns import lazy_pattern
from pea.language.messages.glossary import GLOSSARY
from pea.language.messages.types import MessageContext, Referent
from pea.language.when.normalizing import normalize

# Words that neither name a record nor count against a name.
_AROUND_A_NAME = lazy_pattern(
    r"[那这](?:一?[个条项份篇场次]|件事)|的?(?:任务|待办|提醒|闹钟|日程|目标|事情|事儿?|会议?)|我的|[的跟和给与]|'s"
    r"|\b(?:the|an?|my|our|that|this|one|thing|task|item|todo|reminder|alarm|meeting|appointment"
    r"|event|goal|to|for|of|on|about|with|w)\b"
)
# 预算的提醒 is no name for the task 预算, nor 预算会.
_KIND_NOUNS = (
    (re.compile(r"提醒|闹钟|\b(?:reminder|alarm)\b"), ("reminder", "closed")),
    (re.compile(r"会|日程|\b(?:meeting|appointment|event)\b"), ("block",)),
    (re.compile(r"目标|\bgoal\b"), ("goal",)),
    (re.compile(r"任务|待办|\b(?:task|todo)\b"), ("task", "reminder", "waiting", "closed")),
)
_IRREGULAR = dict(
    pair.split(":")
    for pair in [
        "sent:send",
        "wrote:write",
        "written:write",
        "paid:pay",
        "bought:buy",
        "made:make",
        "met:meet",
        "took:take",
        "gave:give",
        "told:tell",
        "spoke:speak",
        "ran:run",
        "built:build",
        "sold:sell",
        "rang:call",
    ]
)
# Alone, these fit too many titles to name one.
_COMMON = {"send", "writ", "call", "buy", "pay", "mak", "fix", "check", "read", "updat", "book"}
_TOKEN = lazy_pattern(r"[a-z][a-z0-9]*|[0-9]+|[^\W\x00-\x7f]+")
_LATIN = lazy_pattern("[a-z]")
_TYPO_SIMILARITY = 82


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    if word.isdigit():
        return word
    word = _IRREGULAR.get(word, word)
    if len(word) > 3:
        word = re.sub(r"(?<=\w{3})(?:ing|ed|es|al|e|s)$", "", word)
    return re.sub(r"(?<=\w\w)([a-z])\1$", r"\1", word)


_TRANSLATED = {stem(word): chinese for word, chinese in GLOSSARY.items()}
_IN_TRANSLATIONS = set("".join(GLOSSARY.values()))


def _tokens(normalized: str) -> list[str]:
    stems = (stem(each) if each.isascii() else each for each in _TOKEN.findall(normalized))
    return [_TRANSLATED.get(each, each) for each in stems]


@lru_cache(maxsize=8192)
def _title(title: str) -> tuple[tuple[str, ...], str, int]:
    """Its Latin words, its Chinese, and its size, where a word counts as two characters."""
    normalized = normalize(title)
    tokens = _tokens(normalized)
    # Untranslated too, for a word that is mistyped or cut short.
    latin = [stem(each) for each in re.findall(r"[a-z]{5,}", normalized)]
    latin += [each for each in tokens if each.isascii()]
    chinese = " ".join(each for each in tokens if not each.isascii())
    size = sum(2 if each.isascii() else len(each) for each in set(tokens))
    return tuple(dict.fromkeys(latin)), chinese, max(size, 1)


def past_verb(word: str) -> str | None:
    """The stem of an English verb in the past tense."""
    return stem(word) if word in _IRREGULAR or re.fullmatch("[a-z]{3,}ed", word) else None


def named_by(
    words: str,
    kinds: tuple[str, ...],
    context: MessageContext,
    *,
    or_any: bool = False,
    wholly: bool = False,
) -> list[Referent]:
    """The records whose titles explain every word. One that is spelled out beats longer ones.

    With `wholly`, the words must spell out the title too. With `or_any`, no words name them all.
    """
    tokens = _name_tokens(words)
    records = [each for each in _candidates(tokens, context) if each.kind in kinds]
    for noun, named_kinds in _KIND_NOUNS:
        if noun.search(words):
            is_it = [
                each.kind in named_kinds or noun.search(each.title.lower()) for each in records
            ]
            records = list(compress(records, is_it))
    if not tokens:
        exact = [each for each in records if words and normalize(each.title) == words]
        return exact or (records if or_any else [])
    said = "".join(words.split())
    found = [(each, _share(tokens, said, each)) for each in records if _explains(each, tokens)]
    best = [each for each, share in found if share == 1]
    return best if wholly else best or [each for each, share in found if share]


def hinted_by(words: str, kinds: tuple[str, ...], context: MessageContext) -> list[Referent]:
    """The records that share a telling piece with the words, and so are worth offering."""
    tokens = _name_tokens(words)
    return [each for each in context.referents if each.kind in kinds and _is_telling(tokens, each)]


def _name_tokens(words: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(_tokens(_AROUND_A_NAME.sub(" ", words))))


def _candidates(tokens: tuple[str, ...], context: MessageContext) -> Iterable[Referent]:
    """A quick sieve: a title holds each word and Chinese character, or may translate to it."""
    if words := [each for each in tokens if _LATIN.match(each)]:
        places = set.intersection(*(_places_of(each, context.spellings) for each in words))
        return [context.referents[each] for each in sorted(places)]
    chinese = [each for token in tokens if not token.isascii() for each in token]
    if not chinese:
        number = max(filter(str.isdigit, tokens), key=len, default="")
        return compress(context.referents, (number in each for each in context.spellings))
    needed = min(chinese, key=_IN_TRANSLATIONS.__contains__)
    has_it = (needed in each for each in context.spellings)
    if needed in _IN_TRANSLATIONS:
        has_it = (needed in each or bool(_LATIN.search(each)) for each in context.spellings)
    return compress(context.referents, has_it)


@lru_cache(maxsize=64)
def _places_of(word: str, spellings: tuple[str, ...]) -> set[int]:
    """Which of these titles hold a Latin word. A message tries each word in many spans."""
    index = _places_by_word(spellings)
    alike = (each for each in index if each[0] == word[0] and _is_among(word, (each,)))
    return {place for each in alike for place in index[each]}


@lru_cache(maxsize=1)
def _places_by_word(spellings: tuple[str, ...]) -> dict[str, list[int]]:
    index = defaultdict(list)
    for place, title in enumerate(spellings):
        for word in _title(title)[0] if _LATIN.search(title) else ():
            index[word].append(place)
    return index


def _explains(record: Referent, tokens: tuple[str, ...]) -> bool:
    latin, chinese, _ = _title(f"{record.title} {record.person}" if record.person else record.title)
    return all(
        _is_among(token, latin) if token.isascii() else all(each in chinese for each in token)
        for token in tokens
    )


def _is_telling(tokens: tuple[str, ...], record: Referent) -> bool:
    latin, chinese, _ = _title(record.title)
    return any(
        token not in _COMMON and not token.isdigit() and _is_among(token, latin)
        if token.isascii()
        else any(token[at : at + 2] in chinese for at in range(len(token) - 1))
        for token in tokens
    )


def _share(tokens: tuple[str, ...], said: str, record: Referent) -> float:
    """How much of its title the words spell out, or 0 if they hold no telling piece of it."""
    if "".join(normalize(record.title).split()) in said:
        return 1
    spelled, size = (
        sum(2 if each.isascii() else len(each) for each in tokens),
        _title(record.title)[2],
    )
    # 菜买 shares no pair of characters with 买菜, but spells out all of it.
    is_whole = spelled >= size and not record.person
    return min(spelled / size, 0.99) if is_whole or _is_telling(tokens, record) else 0


def _is_among(word: str, words: tuple[str, ...]) -> bool:
    if word in words:
        return True
    return len(word) >= 5 and any(each[0] == word[0] and _is_typo(word, each) for each in words)


@lru_cache(maxsize=1024)
def _is_typo(word: str, meant: str) -> bool:
    from rapidfuzz.fuzz import ratio

    return (word + meant).isalpha() and ratio(word, meant) >= _TYPO_SIMILARITY
