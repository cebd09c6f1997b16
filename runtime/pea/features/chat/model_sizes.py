"""Sizes in tokens. Each model counts differently, so this is an estimate."""

_ASCII_PER_TOKEN = 3.5


def _cost(character: str) -> float:
    """Many tokenizers take digits one by one, as they do Chinese."""
    return 1 / _ASCII_PER_TOKEN if character.isascii() and not character.isdigit() else 1


def tokens(text: str) -> int:
    return round(sum(map(_cost, text)))


def shortened(text: str, most: int, mark: str = "… [cut short: ask for less]") -> str:
    spent = 0.0
    for index, character in enumerate(text):
        spent += _cost(character)
        if spent > most:
            return text[:index] + mark
    return text
