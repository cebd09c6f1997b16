"""Message rules for handing work to someone, and for taking it back."""

import re
from datetime import date

from pea.core.messages import message
from pea.core.patterns import lazy_pattern
from pea.features.people.spoken_names import is_known, is_person_of, other_person
from pea.language.messages.moments import is_past, last_of
from pea.language.messages.rule import Said, rule
from pea.language.messages.title_match import named_by
from pea.language.messages.titles import is_plain
from pea.language.messages.types import Intent, Meaning, call, intent
from pea.language.messages.verbs import opens_with_a_verb
from pea.language.when.normalizing import normalize

_TO_ME = """(给我|发我|发给我|交给我|交|交上来|交稿|提交|完成|做完|搞定|给到我|给结果|出结果
    |要结果|回我|答复我)"""
_BY = f"[[让他|让她|要|最晚|截止] <when> [{_TO_ME}|要]]"
_DOES = "(做|办|弄|搞|负责|跟|跟进|处理|牵头|接|接手|写|出|准备)"
_ASKS = "[我] [已经|刚|得|要] (让|叫|安排|(please: 请|麻烦)) [了]"
_ASKS_EN = "([i|i've] (asked|told)|ask|tell|get)"
_BY_EN = "[[due|due back|back] <when>]"
# The owner is there too, so it is an invitation and no piece of work.
_TOGETHER = lazy_pattern(
    r"^(?:去|来)?(?:参加|开.{0,6}会|聊|谈|找我|问我|喝|吃)|一起|[跟和]我"
    r"|^(?:join|come|meet|talk|call me|visit)\b|\bwith (?:me|us)\b"
)
_NO_WORK = lazy_pattern(
    r"^(?:看|看看|看一下|做|去做|弄|办|查|[这那]个|这件?事"
    r"|help|it|that|this|a (?:meeting|call|chat))$"
)
# After a name, these tell what somebody says, wants or where they go.
_NO_ASSIGNMENT = lazy_pattern("说|要|让|叫|问我|的|那边|去|看病|回(?!复)")
_LIGHT_OPENING = lazy_pattern(
    r"^(?:[去来]?(?:做|办|弄|搞|负责|跟进|处理|写|出)|(?:do|handle|finish|send|write) )?"
)
_ARTICLE = lazy_pattern("^(?:the|an?) ", re.IGNORECASE)
# What a deadline is not: one that has passed, or a time from which something starts.
_NO_DATE = object()


def _due(said: Said) -> date | object | None:
    when = said.phrase("when")
    if when and (when.role == "start" or is_past(last_of(when), said.now)):
        return _NO_DATE
    return when and last_of(when)


@rule(
    f"[把] <item> [就] (交给|转给|派给|分给|移交给|转交给) <name> [去|来] [{_DOES}] {_BY}",
    f"[把] <item> [就|改] (让|由|请|叫|给|安排) <name> [去|来] {_DOES} {_BY}",
    f"{_ASKS} <name> [去|来] {_DOES} <item> {_BY}",
    f"{_ASKS} <name> <when> ([去|来] {_DOES} <item>|把 <item> {_TO_ME})",
    f"(<name> [来] (负责|接手|牵头) <item>|<item> <name> [来] (负责|接手|牵头)) {_BY}",
    f"(hand|delegate|assign|reassign|pass) [over|off] <item> [over|off|on] to <name> {_BY_EN}",
    f"[i|i've] (delegated|assigned|reassigned) <item> to <name> {_BY_EN}",
    f"{_ASKS_EN} <name> (for|to (do|handle|take|take over|own|finish|write|send [me]))"
    f" <item> {_BY_EN}",
    f"(have|let) <name> (do|handle|take|take over|own) <item> {_BY_EN}",
    f"<name> (is taking|takes|will take|owns|will own|will handle) [over] <item> {_BY_EN}",
)
def hand_over(said: Said) -> Meaning | None:
    return _handed_over(said)


@rule("[把] <item> [这事|这件事] [已经] (交给|转给|派给) [了] <name> [了]", guess=True)
def perhaps_handed_over(said: Said) -> Meaning | None:
    """方案交给老周了 may as well say that the owner has delivered it."""
    return _handed_over(said)


def _handed_over(said: Said) -> Meaning | None:
    item, person, due = said.record("item"), other_person(said), _due(said)
    # Giving a promised thing to the one it was promised to is delivering it.
    is_delivery = item.kind == "task" and is_person_of(said, item)
    if not person or due is _NO_DATE or item.kind == "reminder" or is_delivery:
        return None
    return intent("delegate", "delegate", task=item.id, person=person, due=due)


@rule(
    f"{_ASKS} <name> [<when>] [去|来|帮我] <action> {_BY}",
    f"{_ASKS} <name> [<when>] 把 <title> [<when>] {_TO_ME}",
    f"{_ASKS} <name> <when> (给我|发我|给) [个|一个|份|一份] <title>",
    f"(跟|和) <name> 说 [一下|下|一声|了] [让他|让她] <when> <action> [{_TO_ME}]",
    f"<name> [来] (负责|牵头) <title> [要|最晚|截止] <when> [{_TO_ME}]",
    f"[把] <title> (交给|派给|让|由) <name> [了] [去|来] ({_DOES} {_BY}|<when> ({_TO_ME}|要))",
    f"{_ASKS_EN} <name> (to <action>|to (send|get|give) me <title>) {_BY_EN}",
    f"{_ASKS_EN} <name> for <title> [due] <when>",
    "<name> (答应|承诺) [了] [我] <when> <action>",
    f"have <name> <action> {_BY_EN}",
    f"(delegate|assign|[i|i've] (delegated|assigned)) <title> to <name> {_BY_EN}",
    "[i] (need|expect|am expecting) <title> from <name> [due] <when>",
    "<name> (owns|is responsible for|is in charge of) <title> [due] <when>",
)
def new_work(said: Said) -> Meaning | None:
    return _awaited(said)


@rule(
    f"<name> [要|得|需要] <when> (<action> [{_TO_ME}]|(mine: 给我|发我) [个|一个|份|一份] <title>)",
    f"<name> [要|得|需要] <when> 把 <title> (mine: {_TO_ME})",
    "<name> [你] [去] <action> <when> (mine: 给我|发我|回我|答复我)",
    "<name> <title> <when> (mine: 给我|发我)",
    "<name> <action> <when>",
    unmarked=True,
)
def named_first(said: Said) -> Meaning | None:
    """张伟周五前出方案 has no cue, so it needs two of: a known name, a deadline, and 给我."""
    is_due, is_mine = said.has_deadline, "mine" in said
    is_sure = is_known(said) + is_due + is_mine >= 2
    words = normalize(said["title"] or said["action"])
    if not (is_sure and _is_work(words, may_be_a_favour="title" in said and not is_due)):
        return None
    return None if named_by(words, ("task", "waiting"), said.context) else _awaited(said)


@rule("<name> <when> (给我|发我) [个|一个|份|一份] <title>", "<name> <action> <when>", guess=True)
def perhaps_named_first(said: Said) -> Meaning | None:
    """A stranger's name, or a day that is not marked as a deadline."""
    words = normalize(said["title"] or said["action"])
    return _awaited(said) if _is_work(words, may_be_a_favour="title" in said) else None


def _is_work(words: str, *, may_be_a_favour: bool) -> bool:
    """In 给我过生日, 给我 is "for me"."""
    is_a_favour = may_be_a_favour and opens_with_a_verb(words)
    return is_plain(words) and not (is_a_favour or _NO_ASSIGNMENT.match(words))


@rule("<name> (说|反馈|汇报) <words> (他|她) [会] <when> (给我|发我) [个|一个|份|一份] <title>")
def offered_with_news(said: Said) -> Meaning | None:
    """The news is kept too. Another name in it may be the one that 他 means."""
    people = (each.title for each in said.context.referents if each.kind == "person")
    if not is_known(said) or any(name in said["words"] for name in people):
        return None
    is_awaited = named_by(normalize(said["title"]), ("waiting",), said.context)
    awaited = None if is_awaited else _awaited(said)
    news = said.words[: said.words.index(said["words"]) + len(said["words"])]
    return awaited and awaited.plus(intent("note", "note add", text=news))


@rule(
    f"{_ASKS} <person> [<when>] <title> {_BY}",
    f"({_ASKS_EN} <name> (to|for)|have <person>) <title> {_BY_EN}",
    guess=True,
)
def perhaps_new_work(said: Said) -> Meaning | None:
    """With no verb that is known and no date, it may be an invitation or the owner's own errand."""
    return _awaited(said, "person" if "person" in said else "name")


def _awaited(said: Said, slot: str = "name") -> Intent | None:
    title = _ARTICLE.sub("", said["title"] or said["action"])
    person, due, words = other_person(said, slot), _due(said), normalize(title)
    if not person or due is _NO_DATE or _TOGETHER.search(words) or _NO_WORK.match(words):
        return None
    # 请陈总看演出 invites him. A deadline makes it a request.
    when = said.phrase("when")
    if "please" in said and not (when and when.role == "deadline") and "title" not in said:
        return None
    bare = _ARTICLE.sub("", _LIGHT_OPENING.sub("", words))
    tasks = (each for each in said.context.referents if each.kind in ("task", "waiting"))
    if any(normalize(each.title) in (words, bare) for each in tasks):
        return None
    # In 临床数据交给唐雨, what stands first is something that both know of.
    is_first = said.words.removeprefix("把").startswith(title)
    if is_first and len(named_by(words, ("task",), said.context)) == 1:
        return None
    label = message("delegation.buttons.new_for", name=person, title=title)
    calls = (call("delegate", task=title, person=person, due=due, new=True),)
    return Intent("waiting", calls, label=label)


@rule(
    "[把] <waiting> (收回|收回来|拿回来) [我 [自己] [来] 做]",
    "<waiting> [还是] 我 (自己来|来|自己做|来做|自己来做)",
    "(收回|拿回) <waiting>",
    "[i'll|i will|let me] take (back <waiting>|<waiting> back)",
    "(i'll|i will|let me) (do|handle) <waiting> myself",
)
def take_back(said: Said) -> Meaning:
    record = said.record("waiting")
    label = message("delegation.buttons.take_back", title=record.title)
    return Intent("delegate", (call("delegate", task=record.id, person="me"),), label=label)
