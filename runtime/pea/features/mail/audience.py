"""Whether a person is writing to this owner, by a mail's structure and not by its matter."""

import re
from collections.abc import Collection
from typing import Literal

from pea.features.mail import senders
from pea.features.mail.parsed_mail import ParsedMail

# `discussion` is what people write to each other on a list. `notice` is a machine's or a short
# bulk mail, which may be about the owner's own affairs. `publication` is the same for all readers.
Audience = Literal["personal", "discussion", "notice", "publication"]

# In bytes of UTF-8, by which a Chinese and an English text of the same content are about as long.
_PUBLICATION_BYTES = 1_500
_MANY_LINKS = 8
_LINKS_OF_NO_LETTER = 20
_FOOTER_CHARACTERS = 2_000
_OPT_OUT = re.compile(
    r"unsubscrib|opt[ -]out|(?:your|my|for) subscri|subscribed (?:to|as)|be removed from"
    r"|(?:email|mailing|notification) (?:preferences|settings)|no longer wish to receive"
    r"|退订|取消订阅|不再接收|不想再收到"
)
_PUBLISHER = re.compile(r"news|announce|digest|marketing|promo|mailinglist|bulletin|weekly")
_ANSWERS = re.compile(r"(?:\[[^\]]{1,40}\]\s*)?(?:re|回复|答复|回覆)\s*[:：]", re.IGNORECASE)
_FORWARDS = re.compile(r"\s*(?:fwd?|转发|轉寄)\s*[:：]", re.IGNORECASE)


def is_forward(letter: ParsedMail) -> bool:
    return _FORWARDS.match(letter.subject) is not None


def is_reply(letter: ParsedMail) -> bool:
    return bool(letter.thread) or _ANSWERS.match(letter.subject) is not None


def audience_of(
    letter: ParsedMail, own_text: str, own_addresses: Collection[str], *, is_correspondent: bool
) -> Audience:
    """`own_text` is without what the mail quotes, whose footer is not its own."""
    is_long = len(own_text.encode(errors="replace")) > _PUBLICATION_BYTES
    is_addressed = any(address in own_addresses for address in letter.recipients)
    is_conversation = is_reply(letter) or is_forward(letter)
    if senders.is_discussion(letter):
        if is_addressed and (is_conversation or not is_long):
            return "personal"
        # A list that names its one reader in To is no place where people talk.
        is_one_way = is_addressed or _PUBLISHER.search(letter.subject.lower())
        return "publication" if is_long and is_one_way and not is_conversation else "discussion"
    if is_conversation and not senders.is_automatic(letter):
        is_listed = senders.is_mailing(letter) and not is_addressed
        return "discussion" if is_listed and is_reply(letter) else "personal"
    is_marked = senders.is_mailing(letter) or (
        not is_correspondent and _OPT_OUT.search(own_text[-_FOOTER_CHARACTERS:].lower())
    )
    is_published = is_marked or (
        not is_correspondent
        and (letter.links >= _LINKS_OF_NO_LETTER or _PUBLISHER.search(letter.from_address))
    )
    if is_published and (is_long or letter.links >= _MANY_LINKS):
        return "publication"
    return "notice" if is_marked or senders.is_automatic(letter) else "personal"
