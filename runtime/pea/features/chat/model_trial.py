"""Tries a model on a turn of the size and shape that it will really get."""

import json
import tempfile
from datetime import timedelta
from pathlib import Path

from pea.core.errors import PeaError
from pea.core.records import Task
from pea.engine.execute import execute
from pea.features.chat.model_sizes import tokens
from pea.features.chat.model_toolbox import Toolbox
from pea.features.chat.model_turn import prompt_for
from pea.features.chat.skills import SkillPack
from pea.features.chat.staged_commands import Stage
from pea.features.llm import ollama
from pea.features.llm.client import Endpoint, converse
from pea.features.llm.tools import Step
from pea.store.desk import Desk
from pea.store.operations import Command
from pea.store.unit_of_work import UnitOfWork

_MESSAGE = "Two new tasks: send the test report by Friday, and order paper by Monday."
_SAMPLE_TASKS = 60
# For opened tools and their skill, the results of its calls, and its own answers.
_TOKENS_TO_WORK_IN = 4_000


class _AddSamples(Command):
    def handle(self, work: UnitOfWork) -> None:
        for number in range(_SAMPLE_TASKS):
            work.put(Task(title=f"Sample {number}", due=work.today + timedelta(number)))
        work.needs_replan = False


def try_model(desk: Desk, endpoint: Endpoint) -> bool:
    """Returns whether it makes one call at a time. None of the owner's records is sent."""
    with tempfile.TemporaryDirectory() as folder, Desk(Path(folder), desk.clock) as scratch:
        execute(scratch, [_AddSamples()], reason="samples")
        toolbox = Toolbox(Stage(scratch, _MESSAGE, None), SkillPack())
        return _try_turn(desk, endpoint, toolbox, prompt_for(scratch, _MESSAGE))


def _try_turn(desk: Desk, endpoint: Endpoint, toolbox: Toolbox, prompt: str) -> bool:
    tools = [json.dumps([each.name, each.description, each.schema]) for each in toolbox.tools()]
    sent = tokens("".join([toolbox.instructions, prompt, *tools]))
    needed = sent + _TOKENS_TO_WORK_IN
    wanted = 1 << needed.bit_length()
    steps: list[Step] = []

    def ending(step: Step) -> str | None:
        # The second request carries results back, where services differ most.
        steps.append(step)
        return "" if len(steps) > 1 and toolbox.stage.changes else None

    read: list[int] = []
    try:
        converse(
            desk, endpoint, toolbox.instructions, prompt, str, toolbox.tools, read.append, ending
        )
    finally:
        # Whatever else went wrong, this would be its cause. Only a loaded model tells its size.
        window = ollama.context_length(endpoint.settings) if read else None
        # A longer request of which no more was read has been cut.
        is_cut = endpoint.settings.provider == "ollama" and len(read) > 1 and 0 < read[1] == read[0]
        if (window and window < needed) or (not window and is_cut):
            has = window or max(read)
            raise PeaError("model.model_context", has=has, wanted=wanted, is_ollama=True)
    if not any(each.command == "task add" for each in toolbox.stage.changes):
        raise PeaError("model.model_output")
    return all(each.calls == 1 for each in steps)
