"""A piece of a mail, with the word lists that it touches."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache

from pea.core.mail_rules import EmailRisk, MailPriority, Signs
from pea.features.mail import codes
from pea.features.mail.keywords import SignFinder, amounts, normal, spaced

SENTENCE_END = re.compile(r"(?<=[.?!;])\s+|(?<=[。？！；])|\n\s*\n")
ASKS = {"assent", "asking", "deciding", "choosing", "requesting", "question"}


@dataclass(frozen=True)
class Passage:
    text: str
    words: str
    risk_lists: set[str]
    _priorities: SignFinder
    _built_in: set[str]

    @cached_property
    def priority_lists(self) -> set[str]:
        """Found only when asked for, since a clause is read for its risk alone."""
        return self._priorities.lists_in(self.words) | self._built_in

    @property
    def asks(self) -> bool:
        return bool(self.risk_lists & ASKS)


@lru_cache(maxsize=4)
def _finder(rules_json: str) -> SignFinder:
    return SignFinder(Signs.model_validate_json(rules_json))


class PassageReader:
    def __init__(self, risk: EmailRisk, priority: MailPriority) -> None:
        self._large_amount = risk.large_amount
        self.risks, self.priorities = (
            _finder(rules.model_dump_json(include={"words", "signs"})) for rules in (risk, priority)
        )

    def __call__(self, text: str, automatic: bool = False) -> Passage:
        text = normal(codes.LINK.sub(" ", text))
        words, built_in = spaced(text), {"automatic"} if automatic else set()
        risk_lists = self.risks.lists_in(words) | built_in
        if "?" in text:
            risk_lists.add("question")
        if sums := amounts(text).values():
            risk_lists |= {"amount", "large_amount" if max(sums) >= self._large_amount else ""}
        return Passage(text, words, risk_lists, self.priorities, built_in)
