"""An approval code, as the owner types it."""

import re

from pea.core.patterns import lazy_pattern
from pea.language.when.normalizing import normalize

# Ten characters with no look-alikes among them, perhaps typed in groups.
_CODE = lazy_pattern(r"\s*(approve|批准|同意|确认)?[\s:]*((?:[a-hjkmnp-z2-9][ -]?){10})[\s.。!]*")
_LONGEST_CODE_MESSAGE = 40


def code_in(text: str) -> str | None:
    match = _CODE.fullmatch(normalize(text)) if len(text) <= _LONGEST_CODE_MESSAGE else None
    if match is None:
        return None
    code = re.sub("[ -]", "", match[2])
    is_no_word = any(map(str.isdigit, code)) and " " not in match[2].strip()
    return code if match[1] or is_no_word else None


def mask_code(text: str) -> str:
    """An approval code is never kept in clear."""
    return "approve ••••••" if code_in(text) else text
