"""The commands that show and change `heartbeat.md`."""

import os
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

from pydantic import Field

from pea.assistant.heartbeat.notes import caller, note
from pea.core.errors import PeaError
from pea.core.files import write_private
from pea.core.messages import button, message
from pea.heartbeat import prompt
from pea.store.desk import Desk
from pea.store.operations import Answer, Procedure, Query


def _save(desk: Desk, text: str) -> Answer:
    prompt.checked(text)
    try:
        before = prompt.read(desk)
    except PeaError:
        # What was refused, such as a secret, stays out of the audit too.
        before = None
    with desk.db.transaction():
        if text != before:
            note(
                desk,
                f"file:{prompt.FILE}",
                before,
                text,
                message("heartbeat.prompt_changed"),
                caller(),
            )
        write_private(desk.home / prompt.FILE, text)
    watching = prompt.additions(text)
    return Answer({"watching": watching}, message("heartbeat.prompt_saved", count=len(watching)))


class Watch(Procedure):
    """Add something of your own for each beat to look at. It costs a model call a beat.

    Example: pea heartbeat watch "the nightly backup has finished"
    """

    positional = ("text",)

    text: str = Field(description="What to watch, in your own words.")
    remove: bool = Field(False, description="Take it off the list.")

    def run(self, desk: Desk) -> Answer:
        item = prompt.item(self.text)
        change = prompt.without_item if self.remove else prompt.with_item
        # The transaction keeps two additions from overwriting each other.
        with desk.db.transaction():
            saved = _save(desk, change(prompt.read(desk), item))
        if self.remove:
            return saved
        is_on = bool(desk.config.override("heartbeat.enabled"))
        remove = button(message("heartbeat.unwatch"), "heartbeat watch", text=item, remove=True)
        return Answer(
            saved.data, message("heartbeat.watching", text=item, enabled=is_on).offering(remove)
        )


class ShowPrompt(Query):
    """Show your list of things to watch.

    Example: pea heartbeat prompt show
    """

    def run(self, desk: Desk) -> Answer:
        text = prompt.read(desk)
        data = {"path": desk.home / prompt.FILE, "text": text, "watching": prompt.additions(text)}
        return Answer(data, message("common.verbatim", text=text))


class ResetPrompt(Procedure):
    """Empty your list of things to watch. The audit keeps the old text.

    Example: pea heartbeat prompt reset
    """

    def run(self, desk: Desk) -> Answer:
        return _save(desk, prompt.BLANK)


class EditPrompt(Procedure):
    """Edit your list of things to watch, in $EDITOR.

    Example: pea heartbeat prompt edit
    """

    text: str | None = Field(None, description="The whole new text, in place of an editor.")

    def run(self, desk: Desk) -> Answer:
        return _save(desk, _edited(desk) if self.text is None else self.text)


def _edited(desk: Desk) -> str:
    """A copy is edited, so that a refused text never reaches the file."""
    editor = os.environ.get("VISUAL") or os.environ.get("EDITOR") or "vi" * sys.stdin.isatty()
    source = desk.home / prompt.FILE
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, prompt.FILE)
        copy.write_bytes(source.read_bytes() if source.exists() else prompt.BLANK.encode())
        if not editor or subprocess.call(f"{editor} {shlex.quote(str(copy))}", shell=True):
            raise PeaError("heartbeat.no_editor")
        return prompt.read_file(copy)
