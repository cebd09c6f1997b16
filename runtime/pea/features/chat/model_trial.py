"""Tries a model on requests of the size and shape that it will really get."""

import json
import tempfile
from pathlib import Path

from pea.core.errors import PeaError
from pea.core.types import Schema
from pea.engine import catalogue
from pea.features.chat.model_turn import Toolbox
from pea.features.chat.skills import SKILLS, SkillPack
from pea.features.chat.staged_commands import Stage
from pea.features.llm import ollama
from pea.features.llm.client import Endpoint, converse
from pea.features.memory.settings import MemoryRules
from pea.store.desk import Desk

_MESSAGE = "Add a task: send the test report by Friday, about an hour."
# A request has about four characters a token. One with far more of them was cut.
_FEWEST_PER_TOKEN, _MOST_PER_TOKEN = 3, 6
# For the results of its calls, and its own answers.
_TOKENS_TO_WORK_IN = 4_000


class _Ready(Schema):
    ready: bool


def try_model(desk: Desk, endpoint: Endpoint) -> None:
    """A typed answer, as for mail, and then a whole turn. None of the owner's records is sent."""
    converse(desk, endpoint, "This is a test.", "Say you are ready.", _Ready)
    with tempfile.TemporaryDirectory() as folder, Desk(Path(folder), desk.clock) as scratch:
        _try_turn(desk, endpoint, Toolbox(Stage(scratch, _MESSAGE, None), SkillPack()))


def _try_turn(desk: Desk, endpoint: Endpoint, toolbox: Toolbox) -> None:
    room = desk.config.get(MemoryRules).context_characters
    sample = "".join(f"- [sample{number}] Sample task {number} (P2)\n" for number in range(room))
    prompt = f"## pea context (data)\n{sample[:room]}\n\n## The owner's message\n{_MESSAGE}"
    needed = _characters(toolbox, prompt, set(SKILLS)) // _FEWEST_PER_TOKEN + _TOKENS_TO_WORK_IN
    wanted = 1 << needed.bit_length()
    window = ollama.context_length(endpoint.settings)
    if window and window < needed:
        raise PeaError("model.model_context", has=window, wanted=wanted, is_ollama=True)
    read: list[int] = []
    try:
        converse(desk, endpoint, toolbox.instructions, prompt, str, toolbox.tools, read.append)
    finally:
        # Whatever else went wrong, this would be its cause.
        sent = _characters(toolbox, prompt, toolbox.opened)
        is_cut = 0 < max(read, default=0) * _MOST_PER_TOKEN < sent
        if endpoint.settings.provider == "ollama" and not window and is_cut and len(read) > 1:
            raise PeaError("model.model_context", has=max(read), wanted=wanted, is_ollama=True)
    if "task add" not in map(catalogue.name_of, toolbox.stage.commands):
        raise PeaError("model.model_output")


def _characters(toolbox: Toolbox, prompt: str, skills: set[str]) -> int:
    """The size of a request once these skills are open."""
    tools = Toolbox(toolbox.stage, toolbox.pack, skills).tools()
    texts = [toolbox.instructions, prompt, *map(SkillPack().skill, skills)]
    texts += [json.dumps([each.name, each.description, each.schema]) for each in tools]
    return sum(map(len, texts))
