"""`pea heartbeat prompt edit`."""

import os
import shlex
import subprocess
import sys
import tempfile
from io import BytesIO
from pathlib import Path

from pydantic import Field

from pea.core import limits
from pea.core.errors import PeaError
from pea.core.files import read_at_most
from pea.engine.execute import execute
from pea.features.agents.audit import requester
from pea.features.heartbeat import prompt
from pea.store.desk import Desk
from pea.store.operations import Answer, Procedure


class EditPrompt(Procedure):
    """Edit your list of things to watch, in $EDITOR.

    Example: pea heartbeat prompt edit
    """

    text: str | None = Field(None, description="The whole new text, in place of an editor.")

    def run(self, desk: Desk) -> Answer:
        text = _edited(desk) if self.text is None else self.text
        change = prompt.ReplacePrompt(text=text)
        receipt = execute(desk, [change], reason="pea heartbeat prompt edit", actor=requester())
        return Answer({"watching": prompt.additions(text)}, receipt.message)


def _edited(desk: Desk) -> str:
    """A copy is edited, so that a refused text never reaches the file."""
    editor = os.environ.get("VISUAL") or os.environ.get("EDITOR") or "vi" * sys.stdin.isatty()
    source = desk.home / prompt.FILE
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, prompt.FILE)
        with source.open("rb") if source.exists() else BytesIO(prompt.BLANK.encode()) as file:
            copy.write_bytes(read_at_most(file, limits.SETTINGS_BYTES, source))
        if not editor or subprocess.call(f"{editor} {shlex.quote(str(copy))}", shell=True):
            raise PeaError("heartbeat.no_editor")
        return prompt.read_file(copy)
