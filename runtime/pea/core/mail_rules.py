"""`rules/email-risk.yaml`, and the `mail` part of `rules/priority.yaml`."""

from typing import Any, Self

from pydantic import Field, model_validator

from pea.core.config import Listed, Section
from pea.core.types import Schema

# Found by their shape, so they have no list of words.
BUILT_IN_WORDS = frozenset({"amount", "large_amount", "automatic", "question"})


class Signs(Schema):
    """Named lists of words, and signs such as `a + b - c`: a word of a and of b, and none of c."""

    words: dict[str, Listed[str]]
    signs: dict[str, Listed[str]]

    @model_validator(mode="after")
    def _signs_name_known_words(self) -> Self:
        named = {word for each in self.signs.values() for sign in each for word in sign.split()}
        for name in named - {"+", "-"} - self.words.keys() - BUILT_IN_WORDS:
            raise ValueError(f"a sign names {name!r}, which is no list of words")
        return self


class MailPriority(Signs):
    poll_minutes: int = Field(ge=1, le=1440)
    failures_before_report: int = Field(ge=1)
    batch_minutes: int = Field(ge=0, le=1440)
    batch_size: int = Field(ge=1, le=100)
    keep_text_days: int = Field(ge=1, le=3660)


class EmailRisk(Section, Signs):
    section = "email-risk"

    trusted_auth_servers: Listed[str]
    large_amount: int = Field(ge=0)

    @classmethod
    def is_tightened(cls, key: str, before: Any, after: Any) -> bool:
        if key == "large_amount":
            return bool(after <= before)
        if key == "trusted_auth_servers":
            return set(after) <= set(before)
        return key.startswith("signs.") and set(after or ()) >= set(before or ())
