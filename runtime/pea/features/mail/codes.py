"""Finds verification codes by their shape and place, and blanks them."""

import re

from pea.core.secrets import looks_secret

LINK = re.compile(r"https?://\S+")
_HIDDEN = "▇▇▇"

# Four to eight digits, perhaps in two groups or one to a box, or capitals mixed with digits.
# Not a date or a sum.
_USUAL = (
    r"(?<![A-Za-z0-9$¥€£/.,])(?:\d{3}[ -]\d{3}|\d{4,8}(?![年元/-])|\d(?:\s{1,2}\d){3,7}"
    r"|(?=[A-Z-]{0,8}\d)(?=[\d-]{0,8}[A-Z])[A-Z\d]{3,4}-?[A-Z\d]{2,4})(?![A-Za-z0-9])"
)
# Anything that is no plain word, where it stands as a code does: after "code is", or alone.
_ODD = (
    r"(?:(?=[A-Za-z-]{0,24}[0-9]|[A-Za-z]{2,12}-[A-Za-z]{2})[A-Za-z0-9-]{4,32}|[A-Z]{5,10})"
    r"(?![A-Za-z0-9])"
)
_CODE = re.compile(
    rf"(?P<lead>(?:(?i:code)|[码碼]) ?(?:is|[是为為:：])[\s:：,，]{{0,4}}){_ODD}"
    rf"|{_USUAL}|^[^\S\n]{{0,9}}{_ODD}[^\S\n]{{0,9}}$",
    re.MULTILINE,
)
# No list of words could hold every "your Acme code".
_INTRODUCED = re.compile(
    rf"(?i:(?:\byour (?:\S{{1,30}} ){{1,3}}|^)code(?: is|:)[\s:]{{1,4}}){_USUAL}"
    rf"|{_USUAL}(?i: is your (?:\S{{1,30}} ){{1,3}}code)",
    re.MULTILINE,
)


def has_shape(text: str) -> bool:
    """For a text whose words speak of a code."""
    return _CODE.search(text) is not None


def is_introduced(text: str) -> bool:
    return "code" in text.lower() and _INTRODUCED.search(text) is not None


def hidden(text: str) -> str:
    """Without codes, passwords, and links, which may sign in as a code does."""
    text = _CODE.sub(lambda found: (found["lead"] or "") + _HIDDEN, LINK.sub(_HIDDEN, text))
    return "\n".join(_HIDDEN if looks_secret(line) else line for line in text.split("\n"))
