"""Finds the phrases of a text, from left to right, taking the longest parse at each place."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime
from functools import cache

from pea.core.patterns import lazy_pattern
from pea.core.workdays import Workdays
from pea.language.when import (
    grammar_common,
    grammar_en,
    grammar_zh,
    lengths,
    words_en,
    words_zh,
    words_zones,
)
from pea.language.when.leftovers import counts_from, widened
from pea.language.when.moments import read_moment
from pea.language.when.normalizing import normalize
from pea.language.when.parser import Fields, Grammar, Parser
from pea.language.when.phrase import Phrase
from pea.language.when.reading import Reading, UnsureError
from pea.language.when.repeats import read_repeat

# Reading is linear but not quick, and a longer text has no one time that it is about.
LONGEST_TEXT = 1_000
# Titles, links and addresses, and numbers that count something else: $12, 第3天, 写了1/3.
# In 记下周五 and 发下 周五, 下 ends the verb and does not mean "next".
# In 买2 周五前, 周 is no week, nor is it in the names 老周 and 小周, nor in 会上周总说.
_NOT_TIME = lazy_pattern(
    r"《[^《》]{0,60}》|https?://[!-~]*|[$¥£€#第][0-9一二两三四五六七八九十.,]+|了[1-9]/[2-9](?![0-9])"
    r"|(?<![日笔登标])记下(?=下|(?:周|星期|礼拜)[一二三四五六日天末])|(?<=[一-鿿])[上下](?= )"
    r"|[0-9]{1,2}(?:\.[0-9]{1,2})?(?= (?:周|星期|礼拜)[一二三四五六日天末])|(?<=[老小])周"
    r"|(?<=会)上(?=周[总董经])|[看查列]下(?=下)"
)
# These may stand inside a phrase, and never begin one.
_JOINERS = " 的,-"
_QUOTED = lazy_pattern(r'"[^"\n]{1,120}"|“[^“”\n]{1,120}”|「[^「」\n]{1,120}」')
_WORD = lazy_pattern("[a-z0-9]+")
_CHINESE = lazy_pattern("[一-鿿]")
# Alone in a sentence, these are nearly always ordinary words.
_WEAK = lazy_pattern(
    r"sun|sat|wed|一点|[一两]时|工作日|过年|[0-9]+ ?(?:st|nd|rd|th|[dw])|a (?:day|week|month|year)|"
    r"the [a-z]+(?<!weekend)|[0-9]+ [ap]"
)
# …unless 一点 comes with what one does at a clock time.
_AT_ONE = lazy_pattern("一点(?:提醒|叫|喊|开会|出发|见|集合)")
# …or a weekday closes a note of several words, or follows "remind me": "call mom sat".
_SHORT_DAY = lazy_pattern(
    r"(?:[a-z] (?!(?:the|an?|my|mrs?|ms|dr|in|of|for|with|to|and|some|get|got|i|we|s?he|they"
    r"|just) )[a-z0-9]+ (?=(?:sun|sat|wed)[.!]?$)"
    r"|\bremind me (?=(?:sun|sat|wed) (?:to|about) ))"
)
_FRAME = lazy_pattern(r"[ ,.;!?。、\"“”「」]*(?:在|于|到|to |for )?")


@cache
def _grammar() -> Grammar:
    return Grammar(
        (grammar_common.RULES, grammar_zh.RULES, grammar_en.RULES),
        (words_zh.WORDS, words_en.WORDS, words_zones.WORDS),
    )


def find_phrases(text: str, now: datetime, workdays: Workdays) -> list[Phrase]:
    """Every time phrase, in order. `now` is in the owner's zone. It never raises."""
    if len(text) > LONGEST_TEXT:
        return [Phrase(0, len(text), "unsure")]
    normalized = normalize(text)
    is_chinese = bool(_CHINESE.search(normalized))
    phrases: list[Phrase] = []
    for start, end, fields in _parses(normalized):
        floor = phrases[-1].end if phrases else 0
        wide = widened(normalized, start, end, floor, fields)
        if start < floor or (phrases and counts_from(normalized, floor, start, fields)):
            phrases[-1] = Phrase(phrases[-1].start, max(floor, wide[1]), "unsure")
        elif wide != (start, end):
            phrases.append(Phrase(*wide, "unsure"))
        else:
            reading = Reading(now, workdays, is_chinese)
            phrases.append(_meaning(Phrase(start, end, "unsure"), fields, reading))
    return phrases


def read_whole(text: str, now: datetime, workdays: Workdays) -> Phrase | None:
    """The phrase that the text consists of, if it holds nothing else."""
    phrases = find_phrases(text, now, workdays)
    if len(phrases) != 1:
        return None
    outside = normalize(text[: phrases[0].start]), normalize(text[phrases[0].end :].strip())
    return phrases[0] if all(map(_FRAME.fullmatch, outside)) else None


def _parses(text: str) -> Iterator[tuple[int, int, Fields]]:
    parser = Parser(_grammar(), text)
    at = 0
    while at < len(text):
        if skipped := _NOT_TIME.match(text, at) or _quoted_title(parser, at):
            at = skipped.end()
            continue
        parses = {} if text[at] in _JOINERS else parser.parses("PHRASE", at)
        end = max((end for end in parses if not _runs_on(text, end)), default=at)
        if end > at and not _is_weak(text, at, end):
            yield at, end, parses[end]
            at = end
        elif look_alikes := parser.tokens(at).get("LOOK_ALIKE"):
            at = max(end for _, end in look_alikes)
        else:
            word = _WORD.match(text, at)
            at = word.end() if word else at + 1


def _quoted_title(parser: Parser, at: int) -> re.Match[str] | None:
    """Quoted words inside a longer text, unless they are just a time."""
    quoted = _QUOTED.match(parser.text, at)
    if not quoted or quoted[0] == parser.text.strip():
        return None
    return None if quoted.end() - 1 in parser.parses("PHRASE", at + 1) else quoted


def _runs_on(text: str, end: int) -> bool:
    return bool(_WORD.fullmatch(text, end - 1, end + 1)) and end < len(text)


def _is_weak(text: str, start: int, end: int) -> bool:
    is_whole = start == 0 and end == len(text)
    if is_whole or not _WEAK.fullmatch(text, start, end) or _AT_ONE.match(text, start):
        return False
    return all(each.end() != start for each in _SHORT_DAY.finditer(text))


def _meaning(blank: Phrase, fields: Fields, reading: Reading) -> Phrase:
    try:
        if fields.keys() & {"freq", "after_done", "step"}:
            phrase = read_repeat(blank, fields, reading)
        elif "is_length" in fields:
            length = lengths.amounts(fields)
            minutes, effort = lengths.in_minutes(length), lengths.in_minutes_of_work(length)
            phrase = replace(blank, kind="duration", value=minutes, effort=effort)
        else:
            phrase = read_moment(blank, fields, reading)
    except UnsureError:
        return blank
    except (ValueError, OverflowError):
        return replace(blank, kind="impossible")
    if isinstance(phrase.value, date) and not 1900 < phrase.value.year < 9000:
        return replace(blank, kind="impossible")
    return replace(phrase, unannounced_year=reading.unannounced_year)
