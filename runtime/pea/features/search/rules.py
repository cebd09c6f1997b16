"""Message rules for searches, and for questions about what people owe."""

import re

from pea.core.patterns import lazy_pattern
from pea.features.people.spoken_names import other_person
from pea.language.messages.rule import Said, rule
from pea.language.messages.types import Meaning, intent
from pea.language.messages.vocabulary import SHOW
from pea.language.when.normalizing import normalize

_WHAT = "(什么|啥|哪些) [事|东西|活]"
_ASKS_FOR_A_FACT = lazy_pattern(
    "多少|什么|啥|哪|谁|几[号点个月岁楼]|怎么[说定]的|来着"
    r"|^(?:what|what's|whats|when|where|who|whose|which|how (?:much|many|old|big))\b"
)
# "Whatever", "nothing much": the words of a question that ask nothing.
_ASKS_NOTHING = lazy_pattern("(?:什么|啥|哪儿?|谁)[都也]|没(?:什么|啥|多少)|哪怕|什么的|^what an? ")
_OF_DEBTS = lazy_pattern(
    "(?:我.{0,4}欠|欠着?我)(?!.*(?:[钱款]|多少))|我.{0,3}(?:答应|承诺)|没给我|谁.{0,6}没交"
)
_LONGEST_QUESTION = 120


@rule(
    f"<name> [那边|那儿|手上] [还] (欠我|欠着|该给我) {_WHAT}",
    f"<name> [那边|那儿|手上] [还] 有 {_WHAT} [没交|没给我|没给|没完成|没做完|要交|要给我]",
    f"[我] [还] (在等|等着|答应了|答应过|答应|欠|交给了|交给) <name> [的] {_WHAT}",
    f"{SHOW} <person> [那边] [的] [情况|事|事情|近况]",
    "what [else] (does|do) <name> [still] owe [me]",
    "what (am i|are we) [still] waiting (on|for) [from] <name> [for]",
    "what (did i promise|have i promised|do i owe) [to] <name>",
    "(what's|what is) (open|outstanding|pending) (with|from) <name>",
    "(where do (i|things) stand with|tell me about|show [me]|who is) <person>",
)
def one_person(said: Said) -> Meaning | None:
    name = other_person(said, "name" if "name" in said else "person")
    return intent("answer", "people show", name=name) if name else None


@rule(
    f"[都] [还] [有] (谁|哪些人|大家|别人) [还] (欠我|欠着我) [{_WHAT}|东西]",
    "[今天|现在] [还] [有] 谁 [的] [事|东西|活] [还] (没交|没给我)",
    f"我 [都] [还] (答应了|答应过|欠) (谁|别人) [{_WHAT}]",
    "[我] (交出去|派出去|交办) 的 [事|活|任务] [有哪些|怎么样了]",
    "who [still] owes me [what|anything|something]",
    "what (do people|does everyone) owe me",
    "what (have i|did i) (promised|promise|delegated|delegate) [people|anyone|to whom]",
    "(who|whom) (am i waiting (on|for)|should i chase|do i need to chase)",
)
def everyone(said: Said) -> Meaning:
    return intent("answer", "people show")


@rule(
    "(搜|搜索|搜一下|搜下|搜搜|查找) <words>",
    "(找|找找|找一下|查|查一下|查查) [关于] <words> 的 (笔记|记录|决定)",
    "[关于] <words> [我|我们|当时|上次]* (是怎么定的|怎么定的|是怎么说的|记过什么)",
    "search [my notes|my records|notes] [for] <words>",
    "(find|show [me]) (my|the|any) notes (about|on) <words>",
    "what did (i|we) (decide|say|note|write down) (about|on) <words>",
)
def search(said: Said) -> Meaning | None:
    # With a deadline, it is something for the owner to do.
    is_work = re.search(r"前$|\bby \w+$", normalize(said["words"]))
    return None if is_work else intent("answer", "find", words=said["words"])


@rule("<text>", guess=True)
def any_question(said: Said) -> Meaning | None:
    """The last resort: the answer may stand in a note."""
    words = normalize(said["text"])
    asks = _ASKS_FOR_A_FACT.search(words) and not _ASKS_NOTHING.search(words)
    if not (asks and said.is_whole) or len(words) > _LONGEST_QUESTION or "\n" in words:
        return None
    if _OF_DEBTS.search(words):
        people = (each for each in said.context.referents if each.kind == "person")
        named = {each.title for each in people if normalize(each.title) in words}
        return intent("answer", "people show", name=named.pop() if len(named) == 1 else None)
    return intent("answer", "find", words=said["text"].rstrip("?？ "))
