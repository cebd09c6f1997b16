"""Mail from chat: seeing what came, dictating a reply, and ruling on a sender."""

import re

from pea.language.messages.rule import Said, rule
from pea.language.messages.types import Meaning, intent
from pea.language.messages.vocabulary import SHOW


def _address(words: str) -> str | None:
    return words if re.fullmatch(r"[a-z0-9._+-]{1,64}@[a-z0-9-]+(?:\.[a-z0-9-]+)+", words) else None


def _mail_id(words: str) -> str | None:
    return words if re.fullmatch(r"(?=[a-z]*\d)[a-z0-9]{4,12}", words) else None


@rule(
    f"[{SHOW}|有 [什么|啥|没有|哪些]] [新|新的|重要|重要的] 邮件|收件箱",
    f"[{SHOW}|any] [my] [new|important] (mail|mails|email|emails|e-mail|inbox)",
)
def list_mail(said: Said) -> Meaning:
    return intent("mail", "mail list").harmless()


# With no request on offer, a bare "approve" names no text, so it shows what could be sent.
@rule(f"[{SHOW}] [my] (草稿|草稿箱|drafts)", "批准 [发送]|(approve|approved) [it|that|this]")
def list_drafts(said: Said) -> Meaning:
    return intent("mail", "mail drafts").harmless()


@rule("(mail|邮件) <id>", slots={"id": _mail_id})
def show_mail(said: Said) -> Meaning:
    return intent("mail", "mail show", mail=said.values["id"]).harmless()


@rule("(cue: (回|回复) [他|她|邮件]|reply) <text>")
def dictate_reply(said: Said) -> Meaning | None:
    """Only a colon sets dictated words apart: 回复猎头 is something to do."""
    after_cue = said.words.partition(said["cue"])[2].lstrip()
    if not after_cue.startswith((":", "：")):
        return None
    return intent("mail", "mail reply", text=said["text"], dictated=True)


_SENDER = """(<address>|(这|那|该|此) [个|位] (发件人|发信人|人|地址|邮箱)|他|她
    |(this|that) (sender|address|person)|him|her|them)"""
_MAIL_OF = f"[以后|记住|from now on] [把] [mail from] {_SENDER} [的邮件|发的|发的邮件] [以后]"
_RULING = """((noise: 噪音|噪声|垃圾|垃圾邮件|广告|不重要|noise|spam|junk|(not|never) important)
    |[很] 重要|important|[a] vip)"""


@rule(
    f"{_MAIL_OF} (都|是|算|总是|永远|标为|设为|is|are|always)* {_RULING}",
    f"(mark|treat) {_SENDER} as {_RULING}|(总是|一直|永远|始终) [很] 重要|always important",
    f"(noise: 屏蔽|忽略|ignore|mute) {_MAIL_OF}",
    f"{_MAIL_OF} (noise: (别|不用|不要) [再] (提醒|通知|告诉) [我] [了])",
    f"[以后|记住] <name> 的邮件 (都|是|算|总是|永远)* {_RULING}",
    f"[from now on] (mail from <name>|<name> 's mail) (is|always)* {_RULING}",
    slots={"address": _address},
)
def rule_on_sender(said: Said) -> Meaning:
    ruling = "noise" if "noise" in said else "important"
    sender = said.record("name").title if "name" in said else said.values.get("address")
    return intent("preference", "people rule", ruling=ruling, address=sender)
