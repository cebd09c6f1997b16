"""`heartbeat.md`: the owner's own things to watch."""

import re
from pathlib import Path
from typing import Any

from pydantic import Field

from pea.core import limits
from pea.core.errors import PeaError
from pea.core.messages import message
from pea.core.secrets import looks_secret
from pea.store.desk import Desk
from pea.store.operations import Answer, Command, Query
from pea.store.unit_of_work import UnitOfWork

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


class Watch(Command):
    """Add something of your own for each beat to look at. It costs a model call a beat.

    Example: pea heartbeat watch "the nightly backup has finished"
    """

    positional = ("text",)
    skill = "review"

    text: str = Field(description="What to watch, in your own words.")

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        # Without the mark that would comment out this line and every later one.
        wanted = additions(" ".join(checked(self.text).replace("<!--", "").split()).lstrip("# "))
        if not wanted:
            raise PeaError("heartbeat.nothing_to_watch")
        read(work)  # A file that is refused gets its own message.
        text = (work.read_file(FILE) or BLANK).removeprefix("\ufeff")
        if wanted[0] not in additions(text):
            text = checked(f"{text.rstrip()}\n- {wanted[0]}\n")
            work.write_file(FILE, text)
        is_on = bool(work.config.override("heartbeat.enabled"))
        work.tell(message("heartbeat.watching", text=wanted[0], enabled=is_on))
        return {"watching": additions(text)}


class ReplacePrompt(Command):
    text: str

    def handle(self, work: UnitOfWork) -> None:
        work.write_file(FILE, checked(self.text))
        work.tell(message("heartbeat.prompt_saved", count=len(additions(self.text))))


class ResetPrompt(Command):
    """Empty your list of things to watch.

    Example: pea heartbeat prompt reset
    """

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        ReplacePrompt(text=BLANK).handle(work)
        return {"watching": []}


class ShowPrompt(Query):
    """Show your list of things to watch.

    Example: pea heartbeat prompt show
    """

    def run(self, desk: Desk) -> Answer:
        text = read(desk)
        data = {"path": desk.home / FILE, "text": text, "watching": additions(text)}
        return Answer(data, message("common.verbatim", text=text))
