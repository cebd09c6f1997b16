"""What rules can say of a mail: a verdict where they are sure, and floors where they are not."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from pea.core.mail_rules import EmailRisk, MailPriority
from pea.core.types import Level, Priority
from pea.features.mail import codes, senders
from pea.features.mail.audience import Audience, audience_of
from pea.features.mail.evidence import PRESSING, Evidence, Weigher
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
# A long text is still read if at most this share of it could not be decoded.
_STRAY_CHARACTERS = 0.01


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


def mail_priority(desk: Desk) -> MailPriority:
    return desk.config.get(PriorityRules).mail


class Triage:
    def __init__(self, desk: Desk, *auth_servers: str | None) -> None:
        risk = desk.config.get(EmailRisk)
        self._weigh = Weigher(risk, mail_priority(desk))
        self._trusted = [*risk.trusted_auth_servers, *filter(None, auth_servers)]
        self.book = AddressBook(desk)

    def __call__(self, letter: ParsedMail) -> Triaged:
        body = letter.body[:_SEARCHED_CHARACTERS]
        subject, parts = letter.subject, set_apart(body)
        sender = self.book.sender(letter, self._trusted)
        automatic = senders.is_automatic(letter)
        own_text = f"{parts.text}\n{parts.signature}"
        audience = audience_of(
            letter, own_text, self.book.own, is_correspondent=sender.has_standing
        )
        seen = self._weigh(letter, parts, audience, automatic)
        if seen.holds_secrets or codes.is_introduced(f"{subject}\n{body}"):
            subject, parts = codes.hidden(subject), set_apart(codes.hidden(body))
        ruling = _settled(letter, sender, audience, seen) or _floors(letter, sender, seen)
        if "code" in ruling.grounds:
            subject, parts = "", Parts("", "", "")
        kinds = (senders.is_mailing, senders.is_auto_reply, senders.is_bounce)
        unanswerable = automatic or audience == "publication" or any(each(letter) for each in kinds)
        return Triaged(letter, subject, parts, sender, unanswerable, ruling)


def _noise(ground: str) -> Ruling:
    return Ruling("P3", "L0", "rules", (ground,))


def _settled(
    letter: ParsedMail, sender: Sender, audience: Audience, seen: Evidence
) -> Ruling | None:
    risk: Level = "L3" if seen.stakes else "L0"
    pressing = seen.signs & PRESSING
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
        if by_header or senders.is_read_receipt(letter) or not seen.mentions_stakes:
            return _noise("auto_reply")
    if seen.has_code and _is_only_a_code(letter, sender, seen):
        return _noise("code")
    if sender.standing == "important":
        return replace(_floors(letter, sender, seen, "P1"), decided_by="rules")
    if _is_marketing(letter, sender, audience, seen):
        return _noise("marketing")
    return None


def _is_only_a_code(letter: ParsedMail, sender: Sender, seen: Evidence) -> bool:
    if sender.has_standing or letter.thread or seen.signs & PRESSING:
        return False
    if senders.is_automatic(letter):
        return set(seen.stakes) <= {"credentials"}
    return not seen.mentions_stakes


def _is_marketing(letter: ParsedMail, sender: Sender, audience: Audience, seen: Evidence) -> bool:
    if letter.invite or letter.thread or sender.standing in ("vip", "doubted"):
        return False
    if seen.signs & {*PRESSING, "matters"} or seen.concerns_reader or sender.habit == "heeded":
        return False
    if audience == "publication":
        return not letter.garbled or _has_only_stray_bytes(letter)
    if letter.garbled or (seen.stakes and (audience != "notice" or sender.has_standing)):
        return False
    if _ADVERT.match(letter.subject) or {"ad_label", "opt_out"} <= seen.signs:
        return True
    is_bulk = senders.is_mailing(letter) or "opt_out" in seen.signs
    return audience == "notice" and is_bulk and "marketing" in seen.signs


def _has_only_stray_bytes(letter: ParsedMail) -> bool:
    strays = letter.body.count("\ufffd")
    return "\ufffd" not in letter.subject and 0 < strays <= _STRAY_CHARACTERS * len(letter.body)


def _floors(letter: ParsedMail, sender: Sender, seen: Evidence, floor: Priority = "P3") -> Ruling:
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
        "heeded": (sender.habit == "heeded", "P2"),
        "passed_over": (sender.habit == "passed_over", "P3"),
        "mentions": (seen.mentions_stakes and not seen.stakes, "P3"),
    }
    held = {name: level for name, (holds, level) in grounds.items() if holds}
    floor = min(floor, *held.values(), "P2" if seen.stakes else "P3")
    may_be_p0 = (vouched or harm) and not sender.failed and sender.standing != "doubted"
    invited = letter.invite is not None and not letter.invite.cancelled
    return Ruling(
        priority=min(floor, "P1" if is_vip else "P3" if "passed_over" in held else "P2"),
        risk="L3" if seen.stakes else "L2" if invited else "L0",
        decided_by="none",
        grounds=tuple(held),
        stakes=seen.stakes,
        floor=floor,
        ceiling="P0" if may_be_p0 else "P1",
        pressing=is_vip or harm,
    )
