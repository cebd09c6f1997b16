"""What the words of a mail are evidence of, given whom it is written for."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from pea.core.mail_rules import EmailRisk, MailPriority
from pea.features.mail import codes
from pea.features.mail.audience import Audience, is_forward, is_reply
from pea.features.mail.in_passing import is_in_passing
from pea.features.mail.keywords import normal, spaced
from pea.features.mail.parsed_mail import ParsedMail
from pea.features.mail.passages import SENTENCE_END, Passage, PassageReader
from pea.features.mail.quotes import Parts
from pea.features.mail.senders import is_discussion, is_mailing

# In bytes of UTF-8. Up to this length, every word of a text is about its one matter.
_SHORT_BYTES = 900
_PASSAGE_BYTES = 320
_LEAD_BYTES = 400
_TRANSACTION_BYTES = 5_000
_YOU = re.compile(r" your? |[你您]|贵[司公]")
_YOUR = re.compile(r" your |[你您]的|贵[司公]")
_SPEAKS_OF_SECRETS = {"code", "code_hint", "credential", "code_word", "access"}
_SALES_DESK = re.compile("news|marketing|promo|deals|offers|digest")
PRESSING = {"harm", "today"}


@dataclass(frozen=True)
class Evidence:
    # Signs of priority, and signs of L3.
    signs: frozenset[str]
    stakes: tuple[str, ...]
    # A sign of L3 is somewhere in it, though perhaps as news, in a quote or in passing.
    mentions_stakes: bool
    # A bulk mail speaks of the reader's own affairs, or asks for their decision.
    concerns_reader: bool
    has_code: bool
    holds_secrets: bool


def _size(text: str) -> int:
    return len(text.encode(errors="replace"))


def _pieces(text: str) -> Iterator[str]:
    """Each sentence with the one before it, since a request often follows its matter."""
    before = ""
    for sentence in filter(None, SENTENCE_END.split(text)):
        raw = sentence.encode(errors="replace")
        for start in range(0, len(raw), _PASSAGE_BYTES):
            piece = raw[start : start + _PASSAGE_BYTES].decode(errors="ignore")
            yield f"{before} {piece}"
            before = piece


class Weigher:
    def __init__(self, risk: EmailRisk, priority: MailPriority) -> None:
        self._read = PassageReader(risk, priority)
        self._risks, self._priorities = self._read.risks, self._read.priorities

    def __call__(
        self, letter: ParsedMail, parts: Parts, audience: Audience, automatic: bool
    ) -> Evidence:
        body = f"{parts.text or parts.quoted}\n{parts.signature}"
        named = "\n".join((letter.subject, *letter.attachments))
        new = self._read(f"{named}\n{body}", automatic)
        quoted = self._read(parts.quoted, automatic) if parts.text and parts.quoted else None
        all_lists = new.risk_lists | (quoted.risk_lists if quoted else set())
        mentioned = self._risks.signs(all_lists)
        signs, stakes = set(self._signs(new)), self._stakes(new)
        is_short, concerns_reader = _size(body) <= _SHORT_BYTES, False
        if audience == "publication":
            signs, stakes, concerns_reader = self._of_publication(letter, parts, new, automatic)
        elif audience == "discussion" and is_reply(letter):
            signs, stakes = signs - PRESSING, self._put_to_the_list(named, parts.text, stakes)
        elif not is_short:
            signs, stakes = self._of_long_text(named, body, new, audience, automatic)
        if audience == "personal" and quoted and mentioned and _leans_on_quote(letter, parts, new):
            stakes = [*stakes, *self._of_quote(parts, new, all_lists)]
        if audience == "notice":
            concerns_reader = bool(stakes) and self._is_pointed(letter, new)
            if "marketing" in signs and not self._is_all_offer(letter, parts, new):
                signs.remove("marketing")
        if stakes and is_short and self._is_only_mentioned(letter, parts, new, audience):
            stakes = []
        lists = all_lists | new.priority_lists | (quoted.priority_lists if quoted else set())
        return Evidence(
            signs=frozenset(signs),
            stakes=tuple(dict.fromkeys(stakes)),
            mentions_stakes=bool(mentioned),
            concerns_reader=concerns_reader,
            has_code="code" in signs and codes.has_shape(f"{letter.subject}\n{parts.text}"),
            holds_secrets="code" in signs or bool(lists & _SPEAKS_OF_SECRETS),
        )

    def _signs(self, passage: Passage) -> list[str]:
        return self._priorities.signs(passage.priority_lists)

    def _stakes(self, passage: Passage) -> list[str]:
        return self._risks.signs(passage.risk_lists)

    def _is_only_mentioned(
        self, letter: ParsedMail, parts: Parts, whole: Passage, audience: Audience
    ) -> bool:
        """Whatever the matter is, nobody is asking this owner about it."""
        if audience == "publication" or not parts.text:
            return False
        if audience == "notice":
            # A machine wants nothing unless it says so, and an offer asks the same of everyone.
            is_sold = "offer" in whole.priority_lists and is_mailing(letter)
            wants = {"demanding"} if is_sold else {"demanding", "deciding", "final_word"}
            return not whole.risk_lists & wants
        if audience == "discussion" or (is_discussion(letter) and not is_reply(letter)):
            return not whole.risk_lists & {"deciding", "assent"}
        is_asked = whole.asks or bool(whole.risk_lists & {"final_word", "handing_over"})
        if parts.quoted and not is_asked:
            return "settled" in whole.risk_lists
        text = f"{parts.text}\n{parts.signature}"
        written = self._read(f"{letter.subject}\n{text}") if letter.attachments else whole
        return is_in_passing(letter.subject, text, written, self._read)

    def _of_long_text(
        self, named: str, body: str, whole: Passage, audience: Audience, automatic: bool
    ) -> tuple[set[str], list[str]]:
        """Words count together only where they stand together, and none counts by itself."""
        signs, candidates = set(self._signs(whole)), self._stakes(whole)
        if not (candidates or signs & PRESSING):
            return signs, []
        heading = self._read(named, automatic)
        passages = [self._read(piece, automatic) for piece in _pieces(body)]
        opening = self._read(f"{named}\n{_lead(body)}", automatic)
        near = {sign for each in (opening, *passages) for sign in self._signs(each)}
        # Real harm is said first.
        is_harm_first = "harm" in self._signs(opening)
        signs -= (PRESSING - near) | (set() if is_harm_first else {"harm"})
        if "harm" in near and not is_harm_first:
            signs.add("matters")
        if audience == "discussion":
            asked = self._put_to_the_list(named, body, candidates)
            return signs - {"today"}, [*self._stakes(heading), *asked]
        stakes = self._stakes(heading)
        for passage in passages:
            is_asked = passage.asks and bool(_YOU.search(passage.words))
            is_put = is_asked or "deciding" in passage.risk_lists
            for stake in self._stakes(passage):
                if stake not in stakes and (is_put or self._recurs(stake, whole)):
                    stakes.append(stake)
        return signs, stakes

    def _recurs(self, stake: str, whole: Passage) -> bool:
        """Several of its words, and the more the longer the text."""
        enough = 2 + _size(whole.words) // (4 * _SHORT_BYTES)
        sums = stake == "money" and "large_amount" in whole.risk_lists
        return self._risks.count(stake, whole.words) + sums >= enough

    def _put_to_the_list(self, named: str, text: str, candidates: list[str]) -> list[str]:
        """On a list, only a matter that is put up for a decision."""
        passages = (self._read(f"{named}\n{piece}") for piece in _pieces(text) if candidates)
        return [
            stake
            for passage in passages
            if "deciding" in passage.risk_lists
            for stake in self._stakes(passage)
        ]

    def _of_quote(self, parts: Parts, new: Passage, all_lists: set[str]) -> list[str]:
        if _size(parts.quoted) <= _SHORT_BYTES:
            return self._risks.signs(all_lists)
        whole = self._read(parts.quoted)
        opening = self._read(f"{new.text}\n{_lead(parts.quoted, _SHORT_BYTES)}")
        recurring = [stake for stake in self._stakes(whole) if self._recurs(stake, whole)]
        return self._stakes(opening) + recurring

    def _of_publication(
        self, letter: ParsedMail, parts: Parts, whole: Passage, automatic: bool
    ) -> tuple[set[str], list[str], bool]:
        """News is nobody's own affair. A bill or an alert in a long template says so at the top."""
        subject = self._read(letter.subject, automatic)
        opening = self._read(f"{letter.subject}\n{_lead(parts.text)}", automatic)
        signs = set(self._signs(opening))
        is_own = "own_affairs" in opening.priority_lists or "deciding" in opening.risk_lists
        is_editorial = "marketing" in self._signs(subject)
        is_yours = bool(_YOUR.search(subject.words)) and not is_editorial
        is_alert = "paging" in subject.priority_lists and automatic and not is_editorial
        if not (is_own or is_alert or (_YOUR.search(opening.words) and not is_editorial)):
            signs -= PRESSING
        is_trouble = "matters" in self._signs(subject) or (
            "matters" in signs and bool(_YOU.search(opening.words)) and not is_editorial
        )
        is_about_reader = self._priorities.count_of("own_affairs", whole.words) > 1
        stakes = self._stakes(opening) if is_own or is_yours else []
        # A machine also sends tickets and results, in the same template as its offers.
        is_sold = _SALES_DESK.search(letter.from_address) or "marketing" in self._signs(opening)
        is_transaction = automatic and not is_sold and _size(parts.text) < _TRANSACTION_BYTES
        is_headed_yours = is_yours and bool(stakes or _YOUR.search(subject.words[:6]))
        concerns = is_own or is_trouble or is_about_reader or is_headed_yours or is_transaction
        return signs - {"matters", "code"}, stakes, concerns

    def _is_pointed(self, letter: ParsedMail, new: Passage) -> bool:
        """Prices and news are no stake, unless the mail asks for a decision or leads with one."""
        asks = new.risk_lists & {"assent", "asking", "deciding"}
        if asks or self._stakes(self._read(letter.subject)):
            return True
        if "offer" in new.priority_lists:
            return False
        return any(
            _YOU.search(passage.words) and self._stakes(passage)
            for passage in map(self._read, SENTENCE_END.split(new.text))
        )

    def _is_all_offer(self, letter: ParsedMail, parts: Parts, new: Passage) -> bool:
        """An alert may end with an offer, but does not begin with one."""
        subject, opening = (
            spaced(normal(text))
            for text in (letter.subject, SENTENCE_END.split(parts.text, maxsplit=1)[0])
        )
        offers = partial(self._priorities.count, "marketing")
        if offers(subject) or (offers(opening) and offers(new.words) > 1):
            return True
        return bool(_SALES_DESK.match(letter.from_address)) and not _YOUR.search(subject + opening)


def _lead(text: str, size: int = _LEAD_BYTES) -> str:
    words = " ".join(codes.LINK.sub(" ", text[: 10 * size]).split())
    return words.encode(errors="replace")[:size].decode(errors="ignore")


def _leans_on_quote(letter: ParsedMail, parts: Parts, new: Passage) -> bool:
    """A few words above a quote that pass it on, or ask about it."""
    if _size(parts.text) > _PASSAGE_BYTES:
        return False
    return new.asks or is_forward(letter) or not is_reply(letter)
