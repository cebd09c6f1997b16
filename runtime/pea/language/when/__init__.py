"""The strict reader of time phrases, in Chinese and English: a whole phrase, or no guess."""

from datetime import datetime

from pea.core.workdays import Workdays
from pea.language.when.phrase import Doubt, Phrase, Repeat

__all__ = ["Doubt", "Phrase", "Repeat", "find_phrases", "read_whole"]


def find_phrases(text: str, now: datetime, workdays: Workdays) -> list[Phrase]:
    return []


def read_whole(text: str, now: datetime, workdays: Workdays) -> Phrase | None:
    return None
