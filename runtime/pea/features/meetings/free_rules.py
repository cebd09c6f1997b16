"""Asking for a free time."""

from pea.language.messages.rule import Said, rule
from pea.language.messages.types import Meaning, intent

_NAMES = "<first:name> [[和|跟|、|and|&] <second:name> [[和|跟|、|and|&] <third:name>]]"
_WITH = f"[(跟|和|与) {_NAMES}]"
_WHEN = "(什么时候|啥时候|什么时间|哪天|几点|哪个时间|哪个时段|哪些时间|哪些时段)"
_GAP = "(空|时间|空档|空闲|空闲时间|空当|时段)"
_ASKED = f"[<when>] [with {_NAMES}] [[for] <length>] [<when>]"


@rule(
    f"[看看|看下|查下] [我] [<when>] [我] {_WITH} [<when>] {_WHEN} [都|还] "
    "(有空|有时间|空着|没会|是空的)",
    f"[看看|看下|查下] [我] [<when>] [我] {_WITH} {_WHEN} [都|还] (有|能空出|能抽出) "
    f"<length> [的] [{_GAP}]",
    f"[我] [<when>] [我] {_WITH} {_WHEN} (能|可以) (排|约|安排|开) [个|一个] "
    "[<length> [的]] (会|会议)",
    f"[我] [<when>] [我] [还] (有没有|有哪些|有什么) <length> [的] [{_GAP}]",
    "[我] [<when>] [我] [还] (有没有|有哪些|有什么|有|的) (空档|空闲时间|空当)",
    f"[<when>] (找|找找|看看) [个|一个] [<when>] [的] {_WITH} [都有空的] "
    "[<length> [的]] (空档|空当|空闲时间)",
    f"[<when>] 找 [个|一个] [<when>] [的] {_WITH} [都有空的] <length> [的] [时间] [开会]",
    f"[<when>] 找 [个|一个] [<when>] [我] (跟|和|与) {_NAMES} 都有空的 时间",
    "when (do i have|have i got|can i fit|can i fit in|is there) [a] [free] <length> "
    f"[free|meeting|slot|gap] {_ASKED}",
    "when "
    f"(am i free|am i available|do i have time|do i have a gap|do i have a free slot) {_ASKED}",
    f"when (are|is) {_NAMES} and i [both|all] (free|available) {_ASKED}",
    f"when can i meet [with] {_NAMES} {_ASKED}",
    f"find [me|us] [a] [free] <length> [slot|gap] {_ASKED}",
    f"find [me|us] (a time|a slot|a free slot|a gap|some time) {_ASKED}",
    f"(do i have|have i got) [a] [free] <length> [free|slot|gap] {_ASKED}",
    f"[any|show|show me|what are] [my] (free slots|free time|open slots) {_ASKED}",
)
def free(said: Said) -> Meaning | None:
    when = said.phrase("when")
    period = said["when"] or None
    if when and when.role == "deadline":
        period = f"{said.now.isoformat()}/{(when.until or when.value)}"
    names = [said.record(slot).title for slot in ("first", "second", "third") if slot in said]
    people = ",".join(names) or None
    return intent("answer", "free", period=period, minutes=said.minutes, people=people)
