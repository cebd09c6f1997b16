"""Reads numbered and bulleted minutes: a line's doer, its date, and whether it is a decision."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import date, datetime

from pea.core.workdays import Workdays
from pea.features.minutes.items import Item
from pea.language.messages.names import is_name
from pea.language.messages.verbs import opens_with_a_verb
from pea.language.when import Phrase, find_phrases
from pea.language.when.normalizing import normalize

_MARKER = re.compile(
    r"\s*(?:[-*+]\s+|[-*](?=[^\x00-\x7f])|[•·●▪◦–—☐□①-⑳]\s*|[(（]\d{1,2}[)）]\s*"
    r"|\d{1,2}(?:[.．](?!\d)|[、)）])\s*|[一二三四五六七八九十]{1,2}、\s*|[a-z][.)]\s+"
    r"|(?=\[ ?\]))(?:\[ ?\]\s*)?"
)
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
_A_DECISION = re.compile(
    r"决定|同意|通过了?$|批准|一致|敲定|\b(?:decided|agreed|approved)\b", re.IGNORECASE
)
_A_REPORT = re.compile(
    r"^(?:汇报了|介绍了|表示|认为|提到|提出|指出|强调|反馈说?|已经?|同意|批准|决定)|了$"
    r"|^(?:said|says|thinks|is|was|has|had|[a-z]+[^e]ed|agreed|gave|took|told)\b",
    re.IGNORECASE,
)
_NAMED_DOER = re.compile(
    r"[(（\[]?(?:负责人|责任人|跟进人|owner|assignee|dri)\s*[:：]\s*@?(?P<name>[^,，;；。()（）\]]+)[)）\]]?"
    r"|@(?P<mention>[A-Z][a-z]+ [A-Z][a-z]+|[^\s,，;；。:：()（）]+)"
    r"|[,，]\s*由?(?P<clause>[^,，;；。\s]{1,4}?)(?:负责|牵头|跟进)(?=[\s,，;；。]*$|[\s,，])"
    r"|(?:[(（\[]|\s[-–—]+\s|——|[,，]\s*)(?P<last>[^,，;；。()（）\]—–]+?)[\s,，]*[)）\]]?[\s,，。.]*$",
    re.IGNORECASE,
)
_BEFORE_THE_DOER = re.compile(r"(?:请|由|让)?\s*")
_AFTER_THE_DOER = re.compile(
    r"\s*(?:[:：,，]|[-–—]+\s|负责|牵头|来(?![源自往])"
    r"|(?:to|will|shall|owns|needs to|is to)\b|['’]ll\b)\s*"
)
_DEADLINE_LABEL = re.compile(
    r"(?:截止(?:日期|时间)?|完成时间|期限|\bddl|\bdeadline|\bdue(?: date)?)\s*[:：]?\s*$",
    re.IGNORECASE,
)
_ONLY_DELIVERS = re.compile(r"^(?:完成|交|提交|给我|截止)?\s*(?=$|[,，;；。)）])")
_FIRST_PERSON = ("我", "i", "me")
_EVERYONE = re.compile("we|all|team|everyone|大家|全体|我们|各部门", re.IGNORECASE)
_EDGES = " \t,，;；。.:：-–—、"
_LONGEST_NAME = 24


@dataclass(frozen=True)
class ListReader:
    now: datetime
    workdays: Workdays
    # Normalized: everyone who is known, and the owner.
    names: Collection[str]

    def items(self, text: str) -> list[Item]:
        """Empty if the text holds no list. A line that is no item is kept as a fact."""
        lines = [line.rstrip() for line in text.splitlines() if line.strip()]
        if len(lines) == 1:
            lines = re.split(r"(?<=[\s:：;；。])(?=\d{1,2}(?:[.．](?!\d)|[、)）]))", lines[0])
        if not any(_MARKER.match(line) or _HEADING.match(line) for line in lines):
            named = [item for line in lines if (item := self._item(line, None)).person]
            if len(named) < max(2, len(lines) - 1):
                return []
        return list(self._read(lines))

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
                section, doer = None, name if self._is_name(name) and number else None
            elif rest.strip(_EDGES) and not _ABOUT_THE_MEETING.match(words):
                item = self._item(rest, heading.lastgroup if heading else section, doer)
                is_title = number == 0 and not (marker or heading or (item.person and item.due))
                if not is_title:
                    yield item

    def _item(self, line: str, section: str | None, doer: str | None = None) -> Item:
        whole = line.strip(_EDGES) or line
        phrase = self._deadline(whole)
        words = _without(whole, phrase) if phrase else whole
        person, words = self._doer(words, has_date=phrase is not None)
        words = _tidied(words)
        is_decision = section == "decision" or _A_DECISION.search(whole)
        is_news = _A_REPORT.search(words) or (is_decision and not phrase and not person)
        if (person or doer) and words and not is_news:
            due = phrase and (phrase.until or phrase.value)
            when = due.isoformat() if isinstance(due, date) else None
            return Item(text=words, person=person or doer, due=when)
        if is_decision or not (section == "action" or (phrase and phrase.role == "deadline")):
            return Item(text=whole, kind="decision" if is_decision else "fact")
        return Item(text=whole)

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

    def _is_name(self, typed: str) -> bool:
        spelled = normalize(typed)
        if spelled in self.names or spelled in _FIRST_PERSON:
            return True
        is_a_word = opens_with_a_verb(spelled) and typed.isascii()
        return (
            is_name(typed, spelled)
            and not is_a_word
            and not (_EVERYONE.fullmatch(typed) or _A_DECISION.search(typed))
        )

    def _doer(self, line: str, *, has_date: bool) -> tuple[str | None, str]:
        """The doer, and the line without them."""
        named = [each for each in _NAMED_DOER.finditer(line) if each.lastgroup]
        for match in named:
            if match.lastgroup in ("name", "mention") and "@" not in line[: match.start()][-1:]:
                is_address = match.lastgroup == "mention" and re.search(
                    r"[a-z0-9]$", line[: match.start()]
                )
                if not is_address:
                    return match[match.lastgroup].strip(), _cut(line, match)
        if found := self._leading_doer(line, has_date=has_date):
            return found
        for match in named:
            name = match[match.lastgroup or 0].strip()
            is_set_apart = match.lastgroup == "clause" or not name.isascii() or match[0][0] != ","
            if self._is_name(name) and (is_set_apart or normalize(name) in self.names):
                return name, _cut(line, match)
        return None, line

    def _leading_doer(self, line: str, *, has_date: bool) -> tuple[str, str] | None:
        opening = _BEFORE_THE_DOER.match(line)
        line = line[opening.end() if opening else 0 :]
        ways = []
        for end in range(min(len(line) - 1, _LONGEST_NAME), 0, -1):
            name, rest = line[:end], line[end:]
            if (name[-1].isascii() and rest[0].isascii() and rest[0].isalnum()) or rest[
                0
            ] in "们的":
                continue
            if name != name.strip() or not self._is_name(name):
                continue
            cue = _AFTER_THE_DOER.match(rest)
            is_known = normalize(name) in self.names or normalize(name) in _FIRST_PERSON
            acts = opens_with_a_verb(normalize(rest.strip()))
            # "Revenue: up 4%" has the shape of an item, so a stranger needs more than a colon.
            is_labelled = cue and cue[0].strip() in (":", "：", ",", "，", "-", "–", "—")
            after = rest[cue.end() :] if cue else rest
            is_work = has_date or opens_with_a_verb(normalize(after.strip()))
            is_apart = rest[0] == " " and not name.isascii()
            if is_known and (cue or is_work or is_apart):
                ways.append((2, name, after))
            elif (cue and not is_labelled) or ((cue or is_apart) and is_work):
                ways.append((1, name, after))
            elif acts and has_date and not name.isascii():
                ways.append((0, name, after))
        return max(ways, key=lambda way: way[0])[1:] if ways else None


def _cut(line: str, match: re.Match[str]) -> str:
    return f"{line[: match.start()]} {line[match.end() :]}"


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
    return re.sub(r"([,;])(?=[A-Za-z])", r"\1 ", words).strip(_EDGES)
