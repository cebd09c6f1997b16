"""What rules can say of a mail: a verdict where they are sure, and floors where they are not."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from pea.core.mail_rules import EmailRisk, MailPriority, Signs
from pea.core.types import Level, Priority
from pea.features.mail import codes, senders
from pea.features.mail.keywords import SignFinder, amounts, normal, spaced
from pea.features.mail.parsed_mail import ParsedMail
from pea.features.mail.quotes import Parts, set_apart
from pea.features.mail.senders import AddressBook, Sender
from pea.features.planning.priority import PriorityRules
from pea.store.desk import Desk

DecidedBy = Literal["rules", "model", "none"]

_SEARCHED_CHARACTERS = 100_000
_ADVERT = re.compile(
    r"\s*[(（\[【<]\s*(?:ad|广告|推广)\s*[)）\]】>]|.*[(（]ad[)）]\s*$", re.IGNORECASE
)
_SPEAKS_OF_SECRETS = {"code", "code_hint", "credential", "code_word", "access"}
_SALES_DESK = re.compile("news|marketing|promo|deals|offers|digest")


@dataclass(frozen=True)
class Ruling:
    priority: Priority
    risk: Level
    decided_by: DecidedBy
    # Keys under `mail.grounds`, and names of the signs of L3.
    grounds: tuple[str, ...]
    stakes: tuple[str, ...] = ()
    # The range within which a model may place the priority.
    floor: Priority = "P3"
    ceiling: Priority = "P1"
    pressing: bool = False

    @property
    def is_noise(self) -> bool:
        return self.decided_by == "rules" and (self.priority, self.risk) == ("P3", "L0")


@dataclass(frozen=True)
class Triaged:
    """A mail with its codes and passwords hidden, fit to be stored and shown to a model."""

    letter: ParsedMail
    subject: str
    parts: Parts
    sender: Sender
    automatic: bool
    ruling: Ruling


@dataclass(frozen=True)
class _Seen:
    # Signs of priority, and signs of L3.
    signs: list[str]
    stakes: tuple[str, ...]
    is_pointed: bool
    has_code: bool


def mail_priority(desk: Desk) -> MailPriority:
    return desk.config.get(PriorityRules).mail


@lru_cache(maxsize=4)
def _finder(rules_json: str) -> SignFinder:
    return SignFinder(Signs.model_validate_json(rules_json))


class Triage:
    def __init__(self, desk: Desk, auth_server: str | None = None) -> None:
        self._risk = desk.config.get(EmailRisk)
        self._risks, self._priorities = (
            _finder(rules.model_dump_json(include={"words", "signs"}))
            for rules in (self._risk, mail_priority(desk))
        )
        self._trusted = [*self._risk.trusted_auth_servers, *filter(None, [auth_server])]
        self.book = AddressBook(desk)

    def __call__(self, letter: ParsedMail) -> Triaged:
        body = letter.body[:_SEARCHED_CHARACTERS]
        subject, parts = letter.subject, set_apart(body)
        sender = self.book.sender(letter, self._trusted)
        automatic = senders.is_automatic(letter)
        seen, holds_secrets = self._look(letter, parts, automatic)
        if holds_secrets or codes.is_introduced(f"{subject}\n{body}"):
            subject, parts = codes.hidden(subject), set_apart(codes.hidden(body))
        ruling = _settled(letter, sender, seen) or _floors(letter, sender, seen)
        if "code" in ruling.grounds:
            subject, parts = "", Parts("", "", "")
        kinds = (senders.is_mailing, senders.is_auto_reply, senders.is_bounce)
        unanswerable = automatic or any(is_kind(letter) for is_kind in kinds)
        return Triaged(letter, subject, parts, sender, unanswerable, ruling)

    def _look(self, letter: ParsedMail, parts: Parts, automatic: bool) -> tuple[_Seen, bool]:
        """Priority is read from the new text, or a bare forward's; risk from all of it."""
        new = f"{letter.subject}\n{parts.text or parts.quoted}\n{parts.signature}"
        new = normal(codes.LINK.sub(" ", new))
        old = normal(codes.LINK.sub(" ", "\n".join((parts.quoted, *letter.attachments))))
        new_words, old_words = spaced(new), spaced(old)
        built_in = {"automatic"} if automatic else set()
        named = self._priorities.lists_in(new_words)
        signs = self._priorities.signs(named | built_in)
        if automatic and "marketing" in signs and not self._is_all_offer(letter, new_words):
            signs.remove("marketing")
        lists = self._risks.lists_in(new_words + old_words) | built_in
        if sums := amounts(f"{new}\n{old}").values():
            lists |= {"amount", "large_amount" if max(sums) >= self._risk.large_amount else ""}
        stakes = tuple(self._risks.signs(lists))
        is_pointed = bool(stakes) and bool(
            lists & {"assent", "asking"} or self._leads_with_a_stake(letter)
        )
        has_code = "code" in signs and codes.has_shape(f"{letter.subject}\n{parts.text}")
        named |= self._priorities.lists_in(old_words) | lists
        secret = "code" in signs or bool(named & _SPEAKS_OF_SECRETS)
        return _Seen(signs, stakes, is_pointed, has_code), secret

    def _is_all_offer(self, letter: ParsedMail, words: str) -> bool:
        in_subject = self._priorities.count("marketing", spaced(normal(letter.subject)))
        is_from_sales = _SALES_DESK.match(letter.from_address)
        return bool(in_subject or is_from_sales) or self._priorities.count("marketing", words) > 1

    def _leads_with_a_stake(self, letter: ParsedMail) -> bool:
        return bool(self._risks.signs(self._risks.lists_in(spaced(normal(letter.subject)))))


def _noise(ground: str) -> Ruling:
    return Ruling("P3", "L0", "rules", (ground,))


def _settled(letter: ParsedMail, sender: Sender, seen: _Seen) -> Ruling | None:
    risk: Level = "L3" if seen.stakes else "L0"
    signs = set(seen.signs)
    pressing = signs & {"harm", "today"}
    if sender.standing == "own":
        return _noise("own")
    if sender.standing == "noise":
        # What is L3 always reaches the owner, if only as a line in a brief.
        return Ruling("P2" if seen.stakes else "P3", risk, "rules", ("ruled_noise",), seen.stakes)
    if senders.is_bounce(letter):
        return Ruling("P1", risk, "rules", ("bounce",), seen.stakes)
    if senders.is_read_receipt(letter) or (senders.is_auto_reply(letter) and not pressing):
        # Its subject repeats the owner's own, so only a machine's header excuses a stake.
        by_header = senders.is_auto_reply(replace(letter, subject=""))
        if by_header or senders.is_read_receipt(letter) or not seen.stakes:
            return _noise("auto_reply")
    if seen.has_code and _is_only_a_code(letter, sender, seen):
        return _noise("code")
    if sender.standing == "important":
        return replace(_floors(letter, sender, seen, "P1"), decided_by="rules")
    if _is_marketing(letter, sender, seen):
        return _noise("marketing")
    return None


def _is_only_a_code(letter: ParsedMail, sender: Sender, seen: _Seen) -> bool:
    if sender.has_standing or letter.thread or set(seen.signs) & {"harm", "today"}:
        return False
    return set(seen.stakes) <= {"credentials"} and (senders.is_automatic(letter) or not seen.stakes)


def _is_marketing(letter: ParsedMail, sender: Sender, seen: _Seen) -> bool:
    signs = set(seen.signs)
    if letter.garbled or letter.invite or letter.thread or sender.standing in ("vip", "doubted"):
        return False
    if signs & {"harm", "today"}:
        return False
    # Prices and the news are no stake, unless the mail asks for a decision or leads with one.
    if "matters" in signs or (seen.stakes and (seen.is_pointed or sender.has_standing)):
        return False
    if _ADVERT.match(letter.subject) or ({"ad_label", "opt_out"} <= signs):
        return True
    return "marketing" in signs and (senders.is_mailing(letter) or _offers_opt_out(letter, seen))


def _offers_opt_out(letter: ParsedMail, seen: _Seen) -> bool:
    return "opt_out" in seen.signs and not senders.is_discussion(letter)


def _floors(letter: ParsedMail, sender: Sender, seen: _Seen, floor: Priority = "P3") -> Ruling:
    harm, today = "harm" in seen.signs, "today" in seen.signs
    vouched = sender.proven and sender.has_standing
    is_vip = sender.standing == "vip"
    grounds: dict[str, tuple[bool, Priority]] = {
        "harm": (harm, "P0" if vouched else "P1"),
        "today": (today and not harm, "P1"),
        "important": (sender.standing == "important", "P1"),
        "vip": (is_vip, "P2"),
        "doubted": (sender.standing == "doubted", "P2"),
        "invite": (letter.invite is not None, "P2"),
        "garbled": (letter.garbled, "P2"),
        "partial": (letter.partial, "P2"),
    }
    held = {name: level for name, (holds, level) in grounds.items() if holds}
    floor = min(floor, *held.values(), "P2" if seen.stakes else "P3")
    may_be_p0 = (vouched or harm) and not sender.failed and sender.standing != "doubted"
    invited = letter.invite is not None and not letter.invite.cancelled
    return Ruling(
        priority=min(floor, "P1" if is_vip else "P2"),
        risk="L3" if seen.stakes else "L2" if invited else "L0",
        decided_by="none",
        grounds=tuple(held),
        stakes=seen.stakes,
        floor=floor,
        ceiling="P0" if may_be_p0 else "P1",
        pressing=is_vip or harm,
    )
