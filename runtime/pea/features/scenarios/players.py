"""Who takes the turn in a trial: an agent's command, or the configured model."""

import json
import os
import shlex
import signal
import subprocess
from contextlib import suppress

from pea.core.errors import PeaError
from pea.core.jsonable import to_json
from pea.engine.execute import execute
from pea.features.chat.model_turn import Exchanges, take_turn
from pea.features.chat.skills import SkillPack
from pea.features.llm import ask, keys
from pea.features.mail.records import Mail
from pea.features.mail.verdicts import RecordVerdicts, Verdicts, as_data
from pea.features.scenarios.scenario import Scenario
from pea.features.scenarios.trials import BARE, Trial
from pea.render.text import renderer
from pea.store.desk import Desk

_BARE_TRIAGE = "Give a verdict on each of these mails for their recipient."
# A trial that cannot reach the model says nothing about it, so these end the run.
_NO_MODEL = ("model_unreachable", "model_key", "model_credit", "model_name", "model_refused")
# Already counted in `input_tokens` and `output_tokens`.
_SUBTOTALS = ("cached_input_tokens", "reasoning_output_tokens")


def play_agent(trial: Trial, command: str, timeout: float) -> None:
    """Run the command in the trial's folder, with the prompt on its standard input."""
    folder = trial.folder.absolute()
    environment = os.environ | {
        "PATH": f"{folder}{os.pathsep}{os.environ.get('PATH', '')}",
        # Also for a `pea` that is not the folder's own, so that the real home is never touched.
        "PEA_HOME": str(folder / "home"),
        "PEA_NOW": trial.now.isoformat(),
        "PEA_HOST": "eval",
    }
    with (
        (folder / "prompt.md").open("rb") as prompt,
        (folder / "reply.md").open("wb") as reply,
        (folder / "errors.log").open("wb") as errors,
    ):
        try:
            agent = subprocess.Popen(
                shlex.split(command),
                cwd=folder,
                env=environment,
                stdin=prompt,
                stdout=reply,
                stderr=errors,
                start_new_session=True,
            )
        except (OSError, ValueError) as error:
            raise PeaError("evals.no_agent", command=command, problem=str(error)) from None
        try:
            if status := agent.wait(timeout):
                _note(trial, "fault.txt", f"the agent exited with status {status}")
        except subprocess.TimeoutExpired:
            _note(trial, "fault.txt", f"the agent took over {timeout:g} s")
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(agent.pid, signal.SIGKILL)
            agent.wait()
    tokens = _reported_tokens((folder / "reply.md").read_text("utf-8", errors="replace"))
    if tokens is not None:
        _note(trial, "tokens.txt", str(tokens))


def _reported_tokens(output: str) -> int | None:
    """From the last line of JSON that has a `usage` object."""
    for line in reversed(output.splitlines()):
        with suppress(ValueError, KeyError, TypeError, AttributeError):
            usage = json.loads(line)["usage"]
            parts = (name for name in usage if name.endswith("_tokens") and name not in _SUBTOTALS)
            return int(usage.get("total_tokens") or sum(usage[name] for name in parts))
    return None


def play_model(trial: Trial, scenario: Scenario, owner: Desk) -> None:
    """The owner's model takes the turn as it would in `pea serve`."""
    first = _play_turn(trial, scenario.message, owner, [])
    history = [(scenario.message or "", first)]
    while not trial.fault and (text := trial.next_turn(scenario)):
        trial = Trial.read(trial.folder)
        history.append((text, _play_turn(trial, text, owner, history)))
    _note(trial, "reply.md", "\n\n".join(reply for _, reply in history))


def _play_turn(trial: Trial, text: str | None, owner: Desk, history: Exchanges) -> str:
    pack = None if trial.variant == BARE else SkillPack(trial.folder)
    reply = ""
    with trial.stage.desk() as desk:
        desk.config.changed("model", owner.config.override("model")).save()
        base_url = owner.config.override("model.base_url")
        keys.keep(desk.secrets, keys.for_address(owner.secrets, base_url), base_url)
        desk.refresh()
        spent = desk.counted("model_tokens")
        try:
            reply = _turn(desk, text, pack, history)
        except PeaError as error:
            if error.code in _NO_MODEL:
                raise
            _note(trial, "fault.txt", renderer(desk).body(error.message))
        finally:
            # The folder may be kept and shared.
            keys.keep(desk.secrets, None)
            desk.config.changed("model", None).save()
        _note(trial, "tokens.txt", str((trial.tokens or 0) + desk.counted("model_tokens") - spent))
    return reply


def _turn(desk: Desk, text: str | None, pack: SkillPack | None, history: Exchanges) -> str:
    if text is not None:
        turn = take_turn(desk, text, history=history, bare=pack is None, pack=pack)
        return renderer(desk).text(turn.message)
    page = pack and pack.references("communications")["mail-triage"].read_text(encoding="utf-8")
    mails = desk.db.select(Mail, "state = 'waiting'")
    if not mails:
        return ""
    shown = to_json([as_data(desk, mail) for mail in mails])
    answer = ask(desk, page or _BARE_TRIAGE, shown, Verdicts)
    record = RecordVerdicts(ids=[mail.id for mail in mails], verdicts=answer.verdicts)
    execute(desk, [record], reason="mail verdicts", actor="tick")
    return to_json(answer)


def _note(trial: Trial, name: str, text: str) -> None:
    (trial.folder / name).write_text(text, encoding="utf-8")
