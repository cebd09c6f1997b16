"""What a mail's own words ask for by a date, and what they promise."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime

from pea.core.secrets import looks_secret
from pea.core.workdays import Workdays
from pea.language.when import Phrase, find_phrases

_READ_CHARACTERS = 3_000
_LONGEST_SENTENCE = 300
_SENTENCE_END = re.compile(r"(?<=[.?!;])\s+|(?<=[。？！；])|\n\s*\n|(?<=[^\x00-\x7f])\n")
# Reading time words is slow, and a sentence with none of these sets no deadline.
_MAY_SET_ONE = re.compile(
    r"\b(?:by|before|due|deadline|later than|latest|within)\b|前|截止|最晚|最迟|内", re.IGNORECASE
)
_DEADLINE_IS = re.compile(
    r"(?:deadline|due date|due|no later than|截止(?:日期|时间|到)?|最晚|最迟)"
    r"\s*(?:is|on|[是为在:：])?\s*$",
    re.IGNORECASE,
)
_I_WILL = re.compile(
    r"\b(?:I|we)(?:['’]ll| will| shall| promise to|(?:['’]m| am| are) going to)\s+"
    r"(?!(?:not|never|be|need|have to|miss|see|probably|try|leave|let you (?:go|get))\b)"
    r"(?P<what>.+)",
    re.IGNORECASE,
)
_I_WILL_IN_CHINESE = re.compile(
    r"我(?:们|这边)?(?P<will>会(?![议上后前])|将|来(?!不及)|负责|争取|保证)?(?P<what>[^，,]+)"
)
_DELIVERS = re.compile(
    r"给[你您]|发[你您给出过]|[回答]复|反馈|提供|提交|安排|确认|跟进|整理|联系|处理|完成|准备"
)
_NO_PROMISE = re.compile(r"[?？]|\b(?:if|unless|whether)\b|如果|要是|假如|吗", re.IGNORECASE)
_NOT_TO_COME = re.compile(r"不|没|已|了|过$|的$|希望|想|请|让|需要|觉得|建议|等")


@dataclass(frozen=True)
class Promise:
    title: str
    due: date | datetime | None


def _sentences(text: str) -> Iterator[str]:
    for piece in _SENTENCE_END.split(text[:_READ_CHARACTERS]):
        if 0 < len(sentence := " ".join(piece.split())) <= _LONGEST_SENTENCE:
            yield sentence


def _days(text: str, written_at: datetime, workdays: Workdays) -> list[Phrase]:
    phrases = find_phrases(text, written_at, workdays)
    return [each for each in phrases if isinstance(each.value, date) and not each.doubt]


def _last_moment(phrase: Phrase) -> date | datetime:
    assert isinstance(phrase.value, date)
    return phrase.until or phrase.value


def stated_deadline(text: str, written_at: datetime, workdays: Workdays) -> date | datetime | None:
    """The one deadline that the writer sets the reader. Two different ones give none."""
    deadlines = {
        _last_moment(phrase)
        for sentence in filter(_MAY_SET_ONE.search, _sentences(text))
        for phrase in _days(sentence, written_at, workdays)
        if phrase.role == "deadline" or _DEADLINE_IS.search(sentence[: phrase.start])
        if not _is_writers_own(sentence, phrase, written_at, workdays)
    }
    return deadlines.pop() if len(deadlines) == 1 else None


def _is_writers_own(sentence: str, phrase: Phrase, at: datetime, workdays: Workdays) -> bool:
    promise = _promise(sentence, at, workdays)
    return promise is not None and promise.due == _last_moment(phrase)


def promises(text: str, written_at: datetime, workdays: Workdays) -> list[Promise]:
    found = (_promise(sentence, written_at, workdays) for sentence in _sentences(text))
    return [promise for promise in found if promise]


def _promise(sentence: str, written_at: datetime, workdays: Workdays) -> Promise | None:
    if _NO_PROMISE.search(sentence) or looks_secret(sentence):
        return None
    if english := _I_WILL.search(sentence):
        return _titled(english["what"], sentence[: english.start()], written_at, workdays)
    for found in _I_WILL_IN_CHINESE.finditer(sentence):
        what = found["what"].rstrip("。！；")
        before = re.split("[，,]", sentence[: found.start()])[-1]
        # After 给 or 发 the owner is who receives.
        if before.endswith(tuple("给发复诉帮找系和跟让")) or _NOT_TO_COME.search(what):
            continue
        promise = _titled(what, before, written_at, workdays)
        if _DELIVERS.search(what) and (found["will"] or promise.due):
            return promise
    return None


def _titled(what: str, before: str, written_at: datetime, workdays: Workdays) -> Promise:
    inside = _days(what, written_at, workdays)
    days = inside or _days(before, written_at, workdays)
    if len(inside) == 1:
        what = f"{what[: inside[0].start].rstrip()} {what[inside[0].end :].lstrip()}"
    title = what.strip(" .!;,。！；，").removeprefix("会")
    return Promise(title[:1].upper() + title[1:], _last_moment(days[0]) if len(days) == 1 else None)
