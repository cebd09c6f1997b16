"""Reads numbered and bulleted minutes: a line's doer, its date, and whether it is a decision."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import date, datetime

from pea.core.workdays import Workdays
from pea.features.minutes.doers import A_DECISION, doers_of, is_someone
from pea.features.minutes.items import Item
from pea.features.minutes.layouts import lines_of, parts_of
from pea.language.when import Phrase, find_phrases

_MARKER = re.compile(
    r"\s*(?:[-*+]\s+|[-*](?=[^\x00-\x7f])|[•·●▪◦–—☐□①-⑳]\s*|[(（]\d{1,2}[)）]\s*"
    r"|\d{1,2}(?:[.．](?!\d)|[、)）])\s*|[一二三四五六七八九十]{1,2}、\s*|[a-z][.)]\s+"
    r"|\d\ufe0f?\u20e3\s*|[1-9]\.[1-9] +(?=[一-鿿])(?![亿万千倍元吨])"
    r"|(?=\[ ?\]))(?:\[ ?\]\s*)?"
)
# A line that only names a part of the minutes, or that their sender added.
_NO_CONTENT = re.compile(
    r"总结|摘要|概要|收到请回复|@所有人[^，。]{0,20}|.{0,8}由 ?AI ?生成.{0,30}", re.IGNORECASE
)
_SHORT_HEADING = re.compile(r"\s*[一二三四五六七八九十]、\s*\w{2,4}")
_TO_DO = (
    "待办(?:事项)?|行动项|后续(?:工作|安排)|下一步|分工|actions?(?: items?)?|next steps|to-?dos?"
)
_DECIDED = "决定|决议|结论|decisions?|decided|agreed"
_HEADING = re.compile(
    rf"[#*\s【]*(?:会议|key )?(?:(?P<action>{_TO_DO})|(?P<decision>{_DECIDED}))"
    r"(?:事项)?[*】\s]*(?:[:：]\s*|$)",
    re.IGNORECASE,
)
_ABOUT_THE_MEETING = re.compile(
    r"(?:会议)?(?:时间|日期|地点|主题|参会|与会|出席|缺席|主持|记录)(?:人员?)?\s*[:：]"
    r"|(?:date|time|place|location|attendees|present|apologies|subject)\s*:",
    re.IGNORECASE,
)
_A_REPORT = re.compile(
    r"^(?:汇报了|介绍了|表示|认为|提到|提出|指出|强调|反馈说?|已经?|同意|批准|决定)|了$"
    r"|^(?:said|says|thinks|is|was|has|had|[a-z]+[^e]ed|agreed|gave|took|told)\b",
    re.IGNORECASE,
)
_DEADLINE_LABEL = re.compile(
    r"(?:截止(?:日期|时间)?|完成时间|期限|(?:提前|推迟|延期|[延推改])到"
    r"|\bddl|\bdeadline|\bdue(?: date)?)\s*[:：]?\s*$",
    re.IGNORECASE,
)
_ONLY_DELIVERS = re.compile(r"^(?:完成|交|提交|给我|截止)?\s*(?=$|[,，;；。)）])")
_EDGES = " \t,，;；。.:：-–—、"


@dataclass(frozen=True)
class ListReader:
    now: datetime
    workdays: Workdays
    # Normalized: everyone who is known, and the owner.
    names: Collection[str]

    def items(self, text: str) -> list[Item]:
        """Empty if the text holds no list. A line that is no item is kept as a fact."""
        lines = lines_of(text, self._opens_with_a_doer)
        if not any(_MARKER.match(line) or _HEADING.match(line) for line in lines):
            named = [line for line in lines if self._items_of(line, None)[0].person]
            if len(named) < max(2, len(lines) - 1):
                return []
        return list(self._read(lines))

    def _opens_with_a_doer(self, clause: str) -> bool:
        doer = self._items_of(clause, None)[0].person
        return bool(doer and clause.strip().startswith(doer))

    def _parts(self, line: str) -> list[str]:
        """A line is parted only where that gives more than one doer their own item."""
        parts = parts_of(line, self._opens_with_a_doer)
        has_doers = parts[1:] and all(self._items_of(each, None)[0].person for each in parts)
        return parts if has_doers else [line]

    def _read(self, lines: list[str]) -> Iterator[Item]:
        section: str | None = None
        doer: str | None = None
        for number, line in enumerate(lines):
            marker = _MARKER.match(line)
            words = line[marker.end() if marker else 0 :].strip().replace("**", "")
            heading = _HEADING.match(words)
            rest = words[heading.end() :] if heading else words
            if heading and not rest:
                section, doer = heading.lastgroup, None
            elif words.endswith((":", "：")) or words.startswith("#"):
                name = words.strip("#:： ")
                section, doer = None, name if number and is_someone(name, self.names) else None
            elif _SHORT_HEADING.fullmatch(line) and _has_points(lines[number + 1 : number + 2]):
                section, doer = None, words if is_someone(words, self.names) else None
            elif _NO_CONTENT.fullmatch(words):
                continue
            elif rest.strip(_EDGES) and not _ABOUT_THE_MEETING.match(words):
                under = heading.lastgroup if heading else section
                items = [
                    it for each in self._parts(rest) for it in self._items_of(each, under, doer)
                ]
                is_title = number == 0 and not (marker or heading or items[0].due)
                yield from [] if is_title else items

    def _items_of(self, line: str, section: str | None, doer: str | None = None) -> list[Item]:
        """One for each doer."""
        whole = line.strip(_EDGES) or line
        phrase = self._deadline(whole)
        words = (_without(whole, phrase) if phrase else whole).rstrip(_EDGES)
        doers, words = doers_of(words, self.names, has_date=phrase is not None)
        words = _tidied(words)
        is_decision = section == "decision" or A_DECISION.search(whole)
        is_news = _A_REPORT.search(words) or (is_decision and not phrase and not doers)
        is_news = is_news or words.startswith(("没", "不", "未"))
        words = re.sub("^把(.+)(?:给我|发我)$", r"\1", words)
        if (doers or doer) and words and not is_news:
            due = phrase and (phrase.until or phrase.value)
            when = due.isoformat() if isinstance(due, date) else None
            return [Item(text=words, person=each, due=when) for each in doers or [doer or ""]]
        if is_decision or not (section == "action" or (phrase and phrase.role == "deadline")):
            return [Item(text=whole, kind="decision" if is_decision else "fact")]
        return [Item(text=whole)]

    def _deadline(self, line: str) -> Phrase | None:
        """A doubtful date, and one that is part of a name (12月数据), stay in the title."""
        phrases = [
            each
            for each in find_phrases(line, self.now, self.workdays)
            if isinstance(each.value, date) and not each.doubt and each.role != "start"
        ]
        marked = [each for each in phrases if each.role in ("deadline", "until")]
        plain = [
            each
            for each in phrases
            if each.period not in ("month", "quarter", "year")
            and not line.startswith(("的", "'s"), each.end)
        ]
        return next(iter(marked[-1:] or plain[-1:]), None)


def _has_points(following: list[str]) -> bool:
    return any(_MARKER.match(each) and not re.match(r"\s*\D、", each) for each in following)


def _without(line: str, phrase: Phrase) -> str:
    before = _DEADLINE_LABEL.sub("", line[: phrase.start])
    after = _ONLY_DELIVERS.sub("", line[phrase.end :])
    return f"{before.removesuffix('在').removesuffix('于')} {after}"


def _tidied(words: str) -> str:
    words = re.sub(r"[(（\[][\s,，]*[)）\]]", "", words)
    if not re.search(r"[(（\[]", words):
        words = re.sub(r"[)）\]]\s*$", "", words)
    words = re.sub(r"\s*([,，;；])[\s,，;；]*(?<![,;] )", r"\1", " ".join(words.split()))
    words = re.sub(r"(?<=[\u3400-\u9fff]) (?=[\u3400-\u9fff])", "", words)
    words = re.sub(r"([,;])(?=[A-Za-z])", r"\1 ", words).strip(_EDGES)
    return re.sub(r"(?i)^(?:task|action|事项|任务)[:：] ?", "", words)
