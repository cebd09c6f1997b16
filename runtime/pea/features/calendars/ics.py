"""A subscribed calendar's text, from its .ics file or URL."""

import re
import time
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import urlopen

from pea.core.errors import PeaError

LIMIT_BYTES = 20_000_000
_SECONDS = 30
_FOLD = re.compile(rb"\r?\n[ \t]")


def is_url(location: str) -> bool:
    return location.lower().startswith(("http://", "https://", "webcal://", "webcals://"))


def fetch(location: str, name: str) -> bytes:
    """Errors give `name` and never the address, which is often the calendar's only password."""
    try:
        if is_url(location):
            content = _download(location)
        else:
            with Path(location).open("rb") as file:
                content = file.read(LIMIT_BYTES + 1)
    except (OSError, HTTPException, ValueError) as error:
        problem = f"HTTP {error.code}" if isinstance(error, HTTPError) else type(error).__name__
        raise PeaError("calendars.unreachable", name=name, problem=problem) from None
    if len(content) > LIMIT_BYTES:
        raise PeaError("errors.file_too_large", path=name, limit=LIMIT_BYTES)
    return content


def _download(url: str) -> bytes:
    parts = urlsplit(url)
    if parts.scheme.startswith("webcal"):
        parts = parts._replace(scheme="https")
    content, deadline = bytearray(), time.monotonic() + _SECONDS
    with urlopen(parts.geturl(), timeout=_SECONDS) as response:
        while len(content) <= LIMIT_BYTES and (piece := response.read1(65_536)):
            if time.monotonic() > deadline:
                raise TimeoutError
            content += piece
    return bytes(content)


def as_text(content: bytes, name: str, encoding: str) -> str:
    """Unfolded first, because a long line may be folded in the middle of a character."""
    try:
        return _FOLD.sub(b"", content).decode(encoding)
    except (UnicodeError, LookupError):
        raise PeaError("calendars.wrong_encoding", name=name, encoding=encoding) from None
