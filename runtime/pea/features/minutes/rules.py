"""Message rules for pasted minutes, and for changing the list that they became."""

import re
from typing import Any

from pea.core.messages import message
from pea.core.patterns import lazy_pattern
from pea.features.minutes.items import MOST_ITEMS
from pea.features.people.spoken_names import other_person
from pea.language.messages.moments import last_of
from pea.language.messages.rule import Said, rule
from pea.language.messages.types import Intent, Meaning, call
from pea.language.when.normalizing import normalize

_CUE = (
    r"纪要|会议记录|会议结论|的结论|会要点|会议要点|会上定的|行动项"
    r"|^minutes|(?:meeting|[-–—:]|sync|review) minutes"
    "|meeting notes|notes from|action items"
)
# On a line of its own, or before a colon.
_HEADED = lazy_pattern(
    rf"[^\n]{{0,40}}?(?:{_CUE})(?:[^\n,。]{{0,40}}\n|(?:如下|[ -~]{{0,30}}?):)\s*\S"
)
# "Write up the minutes: Friday" is a task.
_NO_HEADING = lazy_pattern(
    r"(?:[写发]|整理).{0,6}(?:纪要|记录)|提醒|^待办|\b(?:write|send|remind|todo)\b"
)
_FORWARDED = lazy_pattern(r"转发|fwd?:|forwarded|-+ ?forwarded")
# Longer minutes have a heading.
_LONGEST_BARE_LIST = 3_000
_DIGITS = {word: number for number, word in enumerate("一二三四五六七八九十", 1)}
_LINE = "(第 <line:number> (条|行|项)|(line|item|number) <line:number>)"


def _number(words: str) -> int | None:
    return int(words) if re.fullmatch("[0-9]{1,2}", words) else _DIGITS.get(words)


def _is_a_list_of_doers(said: Said) -> bool:
    # Slow to import, and few messages are lists.
    from pea.features.minutes.doers import FIRST_PERSON
    from pea.features.minutes.lists import ListReader

    people = (each for each in said.context.referents if each.kind in ("person", "owner_name"))
    names = {normalize(name) for each in people for name in (each.title, *each.aliases)}
    items = ListReader(said.now, said.context.workdays, names).items(said.words)
    doers = [item.person for item in items if item.person]
    others = [each for each in doers if normalize(each) not in FIRST_PERSON]
    return bool(others) and len(doers) >= max(2, len(items) / 2)


def _proposes(command: str, **arguments: Any) -> Intent:
    return Intent(
        "minutes",
        (call(command, **arguments),),
        label=message("minutes.buttons.read"),
        is_whole=True,
        asks=True,
    )


@rule("<text>")
def pasted(said: Said) -> Meaning | None:
    if not said.is_whole:
        return None
    words = normalize(said.words)
    heading = _HEADED.match(words)
    is_forwarded = _FORWARDED.match(words) is not None
    is_headed = heading and (is_forwarded or not _NO_HEADING.search(heading[0][:-1]))
    may_be_a_list = 0 < words.count("\n") <= 2 * MOST_ITEMS and len(words) <= _LONGEST_BARE_LIST
    if is_headed or (may_be_a_list and _is_a_list_of_doers(said)):
        return _proposes("minutes", text=said.words, forwarded=is_forwarded or None)
    return None


@rule(
    "(整理|提取|记) [一下|下] [这个|这份|里面的] (纪要|待办|行动项)",
    "(read|take|process|extract) (these|the) (minutes|action items)",
)
def quoted(said: Said) -> Meaning | None:
    text = said.context.quoted
    return _proposes("minutes", text=text, forwarded=True) if text else None


def _waiting(said: Said) -> str | None:
    return next((each.id for each in said.context.referents if each.kind == "minutes"), None)


@rule(
    f"{_LINE} (out: 不要|不要了|去掉|删掉|不用记|不用)",
    f"(out: 去掉|删掉|不要|drop|remove|skip|delete|leave out) {_LINE}",
    f"{_LINE} [的] [时间|日期] (改成|改到|改为|是|is due|is|to) <when>",
    f"{_LINE} [的] [负责人] (改成|改为|改给|是|给|is for|is|goes to)"
    " (<name>|(own: 我|me|mine)) [的|负责|'s]",
    f"(change|move|make) {_LINE} [to|due] (<when>|<name>|(own: me|mine))",
    slots={"number": _number},
)
def change_line(said: Said) -> Meaning | None:
    if not _waiting(said):
        return None
    line, when = said.values["line"], said.phrase("when")
    if "out" in said:
        return _proposes("minutes propose", without=[line])
    person = "me" if "own" in said else None
    if "name" in said:
        person = other_person(said) or said["name"]
    return _proposes("minutes propose", line=line, person=person, due=when and last_of(when))


@rule(
    "(好|好的|可以|行|对|没问题|确认|就这样|都记下|记下)",
    "(yes|yep|ok|okay|sure|looks good|take them|take it)",
)
def take(said: Said) -> Meaning | None:
    if _waiting(said) != "just_shown":
        return None
    return Intent("minutes", (call("minutes take"),), is_whole=True)
