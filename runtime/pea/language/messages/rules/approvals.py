"""Mail from chat: approving, rejecting, dictating a reply, and ruling on a sender."""

import re

from pea.language.messages.clause import Clause
from pea.language.messages.patterns import Words
from pea.language.messages.rules.cues import FILLER, NEGATION
from pea.language.messages.types import Meaning, intent
from pea.language.when.normalizing import normalize

# Ten characters with no look-alikes among them, perhaps typed in groups.
_CODE = re.compile(r"\s*(approve|批准|同意|确认)?[\s:]*((?:[a-hjkmnp-z2-9][ -]?){10})[\s.。!]*")
_LONGEST_CODE_MESSAGE = 40
_APPROVE = Words("批准(?:发送)?", "approved?(?: it| that| this)?")
_REJECT = Words("拒绝 驳回 不批准?", "reject(?:ed)?(?: it| that| this)?")
_DICTATED = Words(r"^回复?(?:他|她|邮件)?\s?:", r"^reply\s?:(?:\s|(?=\w))\b|^reply(?=\s?:)")
_SENDER = Words(
    "[这那该此]个?位?(?:发件人|发信人|寄件人|人的邮件|人发的|地址|邮箱) [他她]的邮件",
    "(?:this|that) (?:sender|address|person), mail from (?:him|her|them)",
)
_ADDRESS = re.compile(r"[a-z0-9._+-]{1,64}@[a-z0-9-]+(?:\.[a-z0-9-]+)+")
_NOISE = Words(
    "噪[音声] 垃圾 广告 (?:别|不用|不要)再?(?:提醒|通知|告诉) 不重要 屏蔽 忽略",
    "noise, spam, junk, ignore, mute, (?:not|never) important",
)
_IMPORTANT = Words("重要", "important, vip")
_BARE_RULING = Words("(?:总是|一直|永远|始终)很?重要", "always important")
_LIST = Words(
    "(?:看[一下看]*|查[一下看]*|有(?:什么|啥|没有|哪些)?)?新?(?:的|重要的?)?邮件吗? 收件箱",
    "(?:any |show |check |list )?(?:me )?(?:my )?(?:new |important )?(?:e-?mails?|mails?|inbox)",
)
_DRAFTS = Words("(?:看[一下看]*)?草稿箱?", "(?:show |list )?(?:my )?drafts")
_SHOW = re.compile(r"(?:mail|邮件) ?(?=[a-z]*\d)([a-z0-9]{4,12})")


def code_in(text: str) -> str | None:
    match = _CODE.fullmatch(normalize(text)) if len(text) <= _LONGEST_CODE_MESSAGE else None
    if match is None:
        return None
    code = re.sub("[ -]", "", match[2])
    is_no_word = any(map(str.isdigit, code)) and " " not in match[2].strip()
    return code if match[1] or is_no_word else None


def mask_code(text: str) -> str:
    """An approval code is never kept in clear."""
    return "approve ••••••" if code_in(text) else text


def mail(clause: Clause) -> Meaning | None:
    spoken = clause.spoken
    if code := code_in(spoken.text):
        return intent("approve", "approve", code=code)
    if spoken.has(_DICTATED):
        text = spoken.text[spoken.normalized.index(":") + 1 :].strip()
        return intent("mail", "mail reply", text=text, dictated=True) if text else None
    rest = spoken.peeled(FILLER)
    if shown := _SHOW.fullmatch(rest.normalized):
        return intent("mail", "mail show", mail=shown[1])
    for words, name, command in (
        # With no request on offer, a bare "approve" names no text, so it shows what could be sent.
        (_APPROVE, "mail", "mail drafts"),
        (_REJECT, "reject", "reject"),
        (_LIST, "mail", "mail list"),
        (_DRAFTS, "mail", "mail drafts"),
    ):
        if rest.has(words) and rest.is_only(words):
            return intent(name, command)
    return None


def sender_ruling(clause: Clause) -> Meaning | None:
    address = _ADDRESS.search(clause.normalized)
    if not (address or clause.has(_SENDER) or clause.is_only(_BARE_RULING)) or clause.times:
        return None
    for words, ruling in ((_NOISE, "noise"), (_IMPORTANT, "important")):
        if clause.has(words) and not clause.without(words).has(NEGATION):
            return intent(
                "preference", "people rule", ruling=ruling, address=address and address[0]
            )
    return None
