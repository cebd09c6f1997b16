"""`pea eval list`, `prepare`, `grade` and `run`."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import Field

from pea.core.errors import PeaError
from pea.core.files import PACK
from pea.core.messages import Message, message
from pea.features.llm import is_configured
from pea.features.scenarios import trials
from pea.features.scenarios.report import Result, report, result_of
from pea.features.scenarios.scenario import SHIPPED, Scenario, scenarios
from pea.features.scenarios.trials import Design
from pea.render.progress import counted, measured, showing
from pea.render.text import renderer
from pea.store.desk import Desk
from pea.store.operations import Answer, Procedure


class _OnScenarios(Procedure):
    scenarios: Path | None = Field(None, description="A folder of your own scenario files.")
    only: list[str] | None = Field(
        None, description="Scenario names, patterns, skills, or sets such as judgement."
    )

    def chosen(self) -> list[Scenario]:
        return scenarios(self.scenarios, self.only)


class _MakesTrials(_OnScenarios):
    trials: int = Field(1, ge=1, le=100, description="How many times each is tried each way.")
    ablate: bool = Field(False, description="Also try it without each page of its skill in turn.")
    pack: Path | None = Field(None, description="Take SKILL.md and skills/ from this folder.")

    def design(self) -> Design:
        return Design(self.trials, self.ablate, self.scenarios or SHIPPED, self.pack or PACK)

    def total(self, chosen: list[Scenario]) -> int:
        return self.trials * sum(len(self.design().variants_of(each)) for each in chosen)


class ListScenarios(_OnScenarios):
    """List the scenarios.

    Example: pea eval list
    """

    def run(self, desk: Desk) -> Answer:
        rows = [
            {"code": trials.code_of(each.name)}
            | each.model_dump(include={"name", "skill", "about", "sets"})
            for each in self.chosen()
        ]
        return Answer(rows, message("evals.listed", scenarios=rows))


class Prepare(_MakesTrials):
    """Make a folder for each trial, with a ready home and a prompt, for any agent to work in.

    Example: pea eval prepare trials
    Example: pea eval prepare trials --only memory --trials 3
    """

    positional = ("folder",)

    folder: Path = Field(description="A new or empty folder.")

    def run(self, desk: Desk) -> Answer:
        chosen = self.chosen()
        prepared = trials.prepare(_empty(self.folder), chosen, self.design())
        with showing("preparing", desk.settings.language):
            made = measured(prepared, "trials", self.total(chosen), lambda _: 1)
            folders = [trial.folder for _, trial in made]
        told = message("evals.prepared", count=len(folders), folder=self.folder)
        return Answer({"trials": folders}, told)


class Grade(_OnScenarios):
    """Grade the trials that `pea eval prepare` made, on the state of their homes.

    Example: pea eval grade trials
    Example: pea eval grade trials --only kept-aside
    """

    positional = ("folder",)

    folder: Path = Field(description="The prepared folder, or any folder inside it.")

    def run(self, desk: Desk) -> Answer:
        known = {trials.code_of(each.name): each for each in scenarios(self.scenarios)}
        found = [trials.Trial.read(at.parent) for at in sorted(self.folder.rglob(trials.RECORD))]
        if not found:
            raise PeaError("evals.no_trials", folder=self.folder)
        if strange := next((trial for trial in found if trial.code not in known), None):
            raise PeaError("evals.unknown_trial", folder=strange.folder)
        wanted = {each.name for each in self.chosen()}
        found = [trial for trial in found if known[trial.code].name in wanted]
        with showing("grading", desk.settings.language):
            return _answer([result_of(known[each.code], each) for each in counted(found, "trials")])


class Run(_MakesTrials):
    """Try each scenario with the skills and bare, and report both pass rates and the tokens.

    The configured model takes the turns, unless you give an agent's command.

    Example: pea eval run --trials 3
    Example: pea eval run --agent "claude -p --output-format json" --keep trials
    """

    agent: str | None = Field(None, description="Run in each trial's folder, given the prompt.")
    timeout: float = Field(600, gt=0, description="Seconds that the agent has for one trial.")
    keep: Path | None = Field(None, description="Keep the trials in this new folder.")

    def run(self, desk: Desk) -> Answer:
        from pea.features.scenarios.players import play_agent, play_model

        if not (self.agent and self.agent.strip()) and not is_configured(desk):
            raise PeaError("evals.no_player")
        chosen, results = self.chosen(), list[Result]()
        total = self.total(chosen)
        with TemporaryDirectory() as scratch:
            root = _empty(self.keep or Path(scratch))
            for scenario, trial in trials.prepare(root, chosen, self.design()):
                if self.agent and self.agent.strip():
                    play_agent(trial, self.agent, self.timeout)
                else:
                    play_model(trial, scenario, desk)
                results.append(result_of(scenario, trials.Trial.read(trial.folder)))
                step = message("evals.step", done=len(results), total=total, **vars(results[-1]))
                _show_progress(desk, step)
        return _answer(results)


def _empty(folder: Path) -> Path:
    if folder.exists() and any(folder.iterdir()):
        raise PeaError("evals.folder_in_use", folder=folder)
    return folder.absolute()


def _show_progress(desk: Desk, step: Message) -> None:
    print(renderer(desk).text(step), file=sys.stderr, flush=True)


def _answer(results: list[Result]) -> Answer:
    figures = report(results)
    return Answer(figures, message("evals.report", **figures))
