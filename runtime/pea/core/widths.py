"""Text cut to a width, where a Chinese character takes two columns."""

from unicodedata import east_asian_width


def width(text: str) -> int:
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in text)


def clipped(text: str, columns: int) -> str:
    """`text` on one line, ending in an ellipsis if it was too wide."""
    text, used = " ".join(text.split()), 0
    for index, character in enumerate(text):
        used += width(character)
        if used > columns:
            return text[: index - 1].rstrip() + "…"
    return text
