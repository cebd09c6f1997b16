"""`heartbeat.md`: the owner's own things to watch."""

import re
from pathlib import Path

from pea.core import limits
from pea.core.errors import PeaError
from pea.core.secrets import looks_secret
from pea.store.desk import Desk

FILE = "heartbeat.md"
BLANK = """\
# Heartbeat

<!-- List your own things to watch, one on a line. While there are none, no model is woken. -->
<!-- 把要盯的事逐行写在下面。没有内容时不会唤醒模型。 -->

"""

_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_HEADING = re.compile(r"#+(?:\s|$)")
_BULLET = re.compile(r"^(?:[-*+•](?:\s+|$))?(?:\[[ xX]?\]\s*)?")


def additions(text: str) -> list[str]:
    """The lines that ask for something: not headings, comments, rules or empty items."""
    lines = (_BULLET.sub("", line.strip()) for line in _COMMENT.sub("", text).splitlines())
    return [line for line in lines if re.search(r"\w", line) and not _HEADING.match(line)]


def checked(text: str) -> str:
    if len(text) > limits.MESSAGE_CHARACTERS:
        raise PeaError("heartbeat.prompt_too_long", limit=limits.MESSAGE_CHARACTERS)
    if looks_secret(text):
        raise PeaError("heartbeat.secret")
    return text


def read(desk: Desk) -> str:
    """Checked on each reading, since the file can be edited behind our back."""
    path = desk.home / FILE
    return read_file(path) if path.exists() else BLANK


def read_file(path: Path) -> str:
    try:
        with path.open(encoding="utf-8-sig") as file:
            return checked(file.read(limits.MESSAGE_CHARACTERS + 1))
    except UnicodeError:
        raise PeaError("heartbeat.prompt_not_text", path=path) from None


def item(words: str) -> str:
    """The owner's words as one line of the list."""
    # Without the mark that would comment out this line and every later one.
    line = " ".join(checked(words).replace("<!--", "").split()).lstrip("# ")
    if not (found := additions(line)):
        raise PeaError("heartbeat.nothing_to_watch")
    return found[0]


def with_item(text: str, wanted: str) -> str:
    return text if wanted in additions(text) else f"{text.rstrip()}\n- {wanted}\n"


def without_item(text: str, unwanted: str) -> str:
    if unwanted not in additions(text):
        raise PeaError("heartbeat.not_watched", text=unwanted)
    return "".join(line for line in text.splitlines(True) if additions(line) != [unwanted])
