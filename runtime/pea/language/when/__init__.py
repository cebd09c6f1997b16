"""The strict reader of time phrases, in Chinese and English: a whole phrase, or no guess."""

from pea.language.when.phrase import Doubt, Phrase, Repeat
from pea.language.when.reader import find_phrases, read_whole

__all__ = ["Doubt", "Phrase", "Repeat", "find_phrases", "read_whole"]
