"""A new priority, estimate or title."""

from pea.language.messages.rule import Said, rule
from pea.language.messages.types import Meaning, intent
from pea.language.messages.vocabulary import MUST_NOT_MISS, PRIORITY

_SET = "(改|调|设|标|提|升|降|定|调整|设置|标记) [成|为|到]"


@rule(
    f"[把] [<item>] [的] [优先级] [{_SET}|是] {PRIORITY}",
    f"""(make|set|change|mark|bump|raise|lower) <item> ['s] [priority] [up|down] [to|as|a]
    {PRIORITY}""",
    f"<item> (is|should be) [now] [a] {PRIORITY} [now]",
    "<item> [is] (不急|不着急|不重要|not urgent|low priority|no rush)",
)
def priority(said: Said) -> Meaning | None:
    item = said.subject("item")
    if item is None or item.kind not in ("task", "reminder", "waiting"):
        return None
    level = said["priority"].upper() or "P3"
    return intent("correction", "task edit", task=item.id, priority=level).of(item)


@rule(
    f"""[把] <record> [的] [估时|时长] [用不了 <old:length>|<old:length> 不够]
    (估计|预计|大概|至少|其实|可能)*
    ((需要|得|得要|要|只要) [花|写|做|开] <length>|{_SET} <length>|<length> (就够|就够了|就行))""",
    "<record> ([will|'ll|only|really] (take|takes|need|needs)|is more like) [about] <length>",
    "(make|set|change) <record> ['s] [estimate] [to] <length>",
)
def estimate(said: Said) -> Meaning | None:
    record = said.record()
    if "more" in said["length"].lower():
        return None
    if record.kind == "task":
        return intent("correction", "task edit", task=record.id, minutes=said.effort)
    if record.kind != "block" or (record.repeats and record.on):
        return None
    return intent("correction", "block edit", block=record.id, minutes=said.minutes)


@rule(
    "[把] <record> (改名|重命名|名字改|标题改) [为|成|叫] <words>",
    "rename <record> (to|as) <words>",
)
def rename(said: Said) -> Meaning:
    record = said.record()
    if record.kind == "block":
        return intent("correction", "block edit", block=record.id, title=said["words"])
    return intent("correction", "task edit", task=record.id, title=said["words"])


@rule(f"<item> [很重要] {MUST_NOT_MISS}", "[i] (must not|mustn't|can't) miss <item>")
def must_not_miss(said: Said) -> Meaning:
    return intent("correction", "task edit", task=said.record("item").id, must_not_miss=True)
