"""Message rules for notes, for a person's other name, and for the owner's own."""

import re
from dataclasses import replace
from datetime import datetime

from pea.core.messages import message
from pea.core.patterns import lazy_pattern
from pea.features.people.spoken_names import is_known, other_person
from pea.language.messages.rule import Said, rule
from pea.language.messages.titles import is_plain
from pea.language.messages.types import Intent, Meaning, call, intent
from pea.language.messages.verbs import opens_with_a_verb
from pea.language.messages.vocabulary import SHOW
from pea.language.when import find_phrases
from pea.language.when.normalizing import normalize

_STATES_A_FACT = lazy_pattern(r"[是姓]|\b(?:is|are|was|were)\b")
_A_QUESTION = lazy_pattern(r"(?:[?吗呢]|没有?|^了?我?的?(?:什么|啥|哪些))\s*$")
_A_PREFERENCE = lazy_pattern(r"^(?:我(?!的.*是)|以后|今后|(?:i|always|never|from now on|no)\b)")
_CUE_LAST = lazy_pattern(r"(.+?)[，, 。]+(?:你|帮我)?(?:记一下|记下|记下来|记着|记一笔)[吧。]?")
_OPENS_WITH_A_CUE = lazy_pattern("记|[这那]个$")
_A_NUMBER = lazy_pattern(
    r"(?:(?:确认|订单|预订|房间|工|快递单)号|(?<![打回个])电话|手机号?)"
    r"[是: ]*[a-z]{0,3}\d[\d-]{3,}$"
)
_ASKS_FOR_MORE = lazy_pattern("[让叫请帮记把改不别]|提醒|取消|联系")
_SHORTEST_NOTE = 3


def _is_to_do(said: Said) -> bool:
    """It opens with a verb, or names a deadline or a clock time."""
    text = said["text"]
    phrases = find_phrases(text, said.now, said.context.workdays)
    if _STATES_A_FACT.search(normalize(text).partition(",")[0]):
        return False
    if any(each.role == "deadline" or isinstance(each.value, datetime) for each in phrases):
        return True
    opening = phrases[0].end if phrases and phrases[0].start == 0 else 0
    return opens_with_a_verb(re.sub("^(?:我?[要得]|to )", "", normalize(text[opening:]).strip()))


def _note(said: Said, kind: str = "fact") -> Intent | None:
    text = said["text"]
    if len(text) < _SHORTEST_NOTE or _A_QUESTION.search(normalize(text)):
        return None
    return intent("note", "note add", text=text, kind=kind)


def _gap(said: Said) -> str:
    """What stands between the cue and the text."""
    return said.words.removesuffix(said["text"]).rpartition(said["cue"])[2]


@rule(
    "(cue: 记一下|记下|记下来|记一笔|记录一下|记住|记着|存一下|留个底|备忘|备忘录|备注) <text>",
    "(cue: note to self|note that|make a note [that]|remember that|for the record) <text>",
)
def note_or_task(said: Said) -> Meaning | None:
    """These words can open a task as well, and 记住 a preference."""
    is_a_noun = said["cue"].startswith("备") and not _gap(said)
    may_be_a_preference = normalize(said["cue"]) in ("记住", "remember that")
    if is_a_noun or (may_be_a_preference and _A_PREFERENCE.match(normalize(said["text"]))):
        return None
    return None if _is_to_do(said) else _note(said)


@rule(
    "(cue: 笔记|[记] [个|一条] 笔记|note|memo|[take|add] a note) <text>",
    "(cue: (decision: [记] [个|一个] 决定|决议|decision|decided|we decided)) <text>",
    "(cue: (idea: [记|有] [个|一个] (想法|点子)|灵感|idea|[a|random] thought)) <text>",
)
def labelled_note(said: Said) -> Meaning | None:
    # A bare noun needs its colon, since it may open a title. A request to take a note does not.
    is_request = said["cue"].startswith("记") and bool(_gap(said))
    if not (is_request or re.search("[:：]", _gap(said))):
        return None
    kind = next((each for each in ("decision", "idea") if each in said), "fact")
    return (
        None if kind == "fact" and said["cue"].isascii() and _is_to_do(said) else _note(said, kind)
    )


@rule("<text>")
def note_with_its_cue_last(said: Said) -> Meaning | None:
    found = _CUE_LAST.fullmatch(said["text"])
    if not (found and said.is_whole) or _OPENS_WITH_A_CUE.match(found[1]):
        return None
    fact = replace(said, typed={"text": found[1]})
    return None if _is_to_do(fact) else _note(fact)


@rule("[今天|刚才|刚] (会上|会议|<past_meeting> [上]) [已经] (定了|决定|决定了|敲定了) <text>")
def decided_in_a_meeting(said: Said) -> Meaning | None:
    """One that names a deadline or a doer has work in it."""
    has_work = said.has_deadline or re.search("[让由请]|负责", said["text"])
    return None if has_work else _note(said, "decision")


@rule("<text>", unmarked=True)
def number_to_keep(said: Said) -> Meaning | None:
    """酒店是香格里拉，确认号88213 is said only so that it can be found again."""
    words = normalize(said["text"])
    is_only_that = said.is_whole and not said.phrases and not _ASKS_FOR_MORE.search(words)
    has_verb = any(map(opens_with_a_verb, re.split("[ ,;。]", _A_NUMBER.sub("", words))))
    return _note(said) if _A_NUMBER.search(words) and is_only_that and not has_verb else None


@rule("(记一下|记下|记住|备忘|note|note to self|remember that) <text>", guess=True)
def perhaps_a_note(said: Said) -> Meaning | None:
    return _note(said)


@rule("([我|我们] 决定了|[i|we] [have|'ve] decided [that|to]) <text>", guess=True)
def perhaps_a_decision(said: Said) -> Meaning | None:
    return intent("note", "note add", text=said.words, kind="decision") if _note(said) else None


_NOTES = "((decision: 决定|decisions)|(idea: 想法|点子|ideas)|笔记|备忘|备忘录|notes)"


@rule(
    f"{SHOW} [我的|所有|全部|最近的|my|the|all|all my|recent] {_NOTES}",
    f"(我的|我有哪些|有哪些|我记了哪些|my) {_NOTES}",
)
def list_notes(said: Said) -> Meaning:
    kind = next((each for each in ("decision", "idea") if each in said), None)
    return intent("answer", "note list", kind=kind)


@rule(
    "(删掉|删除|删了|忘掉|去掉) [关于] <words> [的] [那条] (笔记|备忘)",
    "[把] [关于] <words> [的] [那条] (笔记|备忘) (删掉|删了|删除|不要了)",
    "(delete|forget|remove) (the|my) (note (about|on) [the|my] <words>|<words> note)",
)
def forget_note(said: Said) -> Meaning:
    forgets = call("note forget", note=said["words"])
    return Intent("note", (forgets,), label=message("notes.forget_it", words=said["words"]))


@rule(
    "[把] [关于] <words> [的] [那条] (笔记|备忘) [里的 <old:words>] (改成|改为|更正为) <text>",
    "(change|correct|update) (the|my) (note (about|on) [the|my] <words>|<words> note)"
    " [from <old:words>] to [say] <text>",
)
def correct_note(said: Said) -> Meaning:
    given = {"note": said["words"], "text": said["text"], "instead_of": said["old"] or None}
    label = message("notes.correct_it", words=said["words"])
    return Intent("note", (call("note edit", **given),), label=label)


@rule(
    "<name> (就是|也叫|又叫|的全名是|全名叫) <other:name>",
    "<name> (和|跟) <other:name> 是 (同一个人|一个人)",
    "<name> (is the same person as|also goes by|is also called|is short for|aka) <other:name>",
    "<name> and <other:name> are the same person",
)
def same_person(said: Said) -> Meaning | None:
    names = [other_person(said), other_person(said, "other")]
    if not all(names):
        return None
    known, other = names if is_known(said) else names[::-1]
    label = message("people.same_person")
    return Intent(
        "person", (call("people add", address=known, also=[other], merge=True),), label=label
    )


_TEAM = """<a:name> [和] <b:name> [[和] <c:name> [[和] <d:name> [[和] <e:name>
    [[和] <f:name>]]]]"""
_MY_TEAM = "[我] [的] (下属|直属下级|(下面|手下|团队) [有] [<count>] [人]) [是|有]"
_A_ROLE = lazy_pattern(
    r"(?![一个位好前])\w{0,6}(?:总监|经理|主管|负责人|助理|秘书|老板|总裁|副总)|c[a-z]o"
)


@rule(
    "[我] [的] (role: 老板|上级|领导|助理|秘书) (是|叫) <a:name> [[全名|叫] <also:name>]",
    "<a:name> 是 [我|我们] [的] <role:post>",
    f"[{_MY_TEAM}] <a:name> (role: (管|分管) <field:post_field>)",
    f"{_MY_TEAM} {_TEAM}",
    "my (role: boss|manager|assistant) is <a:name>",
    "<a:name> is (my|our) (role: boss|manager|assistant|cfo|ceo|cto|coo)",
    slots={
        "post": _A_ROLE.fullmatch,
        "post_field": re.compile("(?![我他她的理得太])[一-鿿]{2,4}(?<![了吗呢的])").fullmatch,
        "count": re.compile(r"\w个").fullmatch,
    },
)
def introduce(said: Said) -> Meaning | None:
    names = [other_person(said, slot) for slot in "abcdef" if slot in said]
    if not all(names) or not is_plain(normalize(said["field"])):
        return None
    given = {"role": said["role"] or None, "also": [said["also"]] if "also" in said else None}
    calls = tuple(call("people add", address=name, **given) for name in names)
    return Intent("person", calls)


@rule(
    "(我叫|我的名字是|我的名字叫|[大家|同事|他们] [都] 叫我) <name>",
    "(my name is|my name's|[people|they|everyone] call me|i go by) <name>",
)
def own_name(said: Said) -> Meaning:
    calls = [call("people add", address=said["name"], me=True)]
    has_minutes = any(each.kind == "minutes" for each in said.context.referents)
    calls += [call("minutes propose")] * has_minutes
    return Intent("settings", tuple(calls), asks=has_minutes)
