"""Mail from chat, by its sender or subject: answering it, handing it over, and writing anew."""

import re
from dataclasses import replace
from typing import Any

from pea.language.messages.rule import Said, rule
from pea.language.messages.types import Intent, Meaning, intent

_MAIL = "(mail|email|e-mail)"
_NAMED = f"""([关于] <about:words> [发来的|发的|的] (那封|这封) [邮件|信]
    |<about:words> ('s|’s) {_MAIL}|[the] {_MAIL} (from|about|on) <about:words>
    |the <about:words> {_MAIL})"""
_SHOWN = f"((这|那) [一] 封 [邮件|信]|(this|that|the) {_MAIL})"
_WHICH = f"({_NAMED}|{_SHOWN})"
_ALL = "(all: (回复|回) (全部|所有人)|(全部|全体) 回复|reply [to|-] (all|everyone))"


def _name(said: Said) -> str | None:
    """刘总关于报价 is a sender and a subject."""
    name = re.sub("(?:发来的|发的|的)$", "", said["about"])
    return " ".join(name.replace("关于", " ").split()) or None


def _dictated(said: Said) -> str | None:
    """Only a colon sets the owner's own words apart."""
    before = said.words[: said.words.rfind(said["text"])].rstrip()
    has_one_colon = before.endswith((":", "：")) and not re.search("[:：]", before[:-1])
    return said["text"] if has_one_colon else None


def _drafting(command: str, **arguments: Any) -> Intent:
    """Dictated words are no clause of their own, even if they would make one."""
    return replace(intent("mail", command, **arguments), is_whole=True)


@rule(
    f"(回复|回|reply to|answer) {_WHICH} <text>",
    f"{_ALL} [[to|on] {_WHICH}] <text>",
    f"[把] {_WHICH} (all: 回复 (全部|所有人)|全部回复) <text>",
    "(回复|reply to) <about:person> [的邮件] <text>",
    "回复 <about:words> 的邮件 <text>",
    "给 <about:name> 回 [个|封] (邮件|信) <text>",
)
def reply(said: Said) -> Meaning | None:
    if not (text := _dictated(said)):
        return None
    to_all = "all" in said or None
    return _drafting("mail reply", text=text, mail=_name(said), all=to_all, dictated=True)


# With no words to send, the mail is shown, and "reply: …" then means it.
@rule(f"(回复|回|看|看看|看一下|打开|show [me]|open) {_NAMED}")
def show(said: Said) -> Meaning:
    return intent("mail", "mail show", mail=_name(said))


@rule(
    f"[把] {_WHICH} (转发|转) 给 <to:words> [处理|跟进|去办] [<text>]",
    f"转发 [{_WHICH}] 给 <to:words> [<text>]",
    f"(forward|fwd) [{_WHICH}|it|this|that] to <to:words> [<text>]",
)
def forward(said: Said) -> Meaning | None:
    if "text" in said and not _dictated(said):
        return None
    to = re.sub("(?:处理|跟进|去办)$", "", said["to"])
    text = said["text"] or None
    return _drafting("mail write", to=_listed(to), text=text, forward=_name(said) or "last")


@rule(
    "给 <to:words> (发|写) [一] [个|封] 邮件 <text>",
    "(发|写) [一] [个|封] 邮件 给 <to:words> <text>",
    f"((send|write) [a|an] {_MAIL} to|write to|email|e-mail) <to:words> <text>",
)
def write(said: Said) -> Meaning | None:
    text = _dictated(said)
    return _drafting("mail write", to=_listed(said["to"]), text=text) if text else None


def _listed(names: str) -> str:
    return re.sub(r"(?<=..)和(?=..)| and ", ", ", names)


@rule(f"{_NAMED} (已处理|处理了|处理好了|不用管了|is dealt with)")
def settle(said: Said) -> Meaning:
    return intent("mail", "mail done", mail=_name(said))


@rule(f"[把] {_WHICH} (加为|加成|记为|记成|变成) (任务|待办)", f"make {_WHICH} a (task|todo)")
def take_on(said: Said) -> Meaning:
    return intent("mail", "mail accept", mail=_name(said))
