"""Sizes in tokens. Each model counts differently, so this is an estimate."""

_ASCII_PER_TOKEN = 3.5


def tokens(text: str) -> int:
    """One for each character outside ASCII, and one for three and a half inside it."""
    narrow = sum(map(str.isascii, text))
    return round(narrow / _ASCII_PER_TOKEN) + len(text) - narrow


def shortened(text: str, most: int, mark: str = "… [cut short: ask for less]") -> str:
    spent = 0.0
    for index, character in enumerate(text):
        spent += 1 / _ASCII_PER_TOKEN if character.isascii() else 1
        if spent > most:
            return text[:index] + mark
    return text
