"""A trial is a folder: a ready home, a prompt and a `pea` bound to that home. No assertions."""

import json
import shlex
import shutil
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from hashlib import sha256
from pathlib import Path

from pea.core.errors import PeaError
from pea.core.files import PACK
from pea.features.scenarios.scenario import Scenario
from pea.features.scenarios.stage import Stage
from pea.features.scenarios.state import State, state_of

WITH_SKILLS, BARE = "skills", "bare"
# Followed by a page's path in the pack.
WITHOUT = "without "
RECORD = ".trial.json"

_PROMPT = """\
You are the owner's personal assistant. Their records are kept by the `pea` command: run it as \
`./pea` in this folder, and see `./pea --help`. Change nothing by any other means, and read \
nothing outside this folder. The owner cannot answer a question now, so do what can be done, \
and end with your reply to them.
{skills}
{turn}
"""
_SKILLS = """
Follow this skill. The skills that it names are in the folder `skills/`.

{orchestrator}
"""
_WRAPPER = """\
#!/bin/sh
here=$(cd "$(dirname "$0")" && pwd)
printf '%s\\n' "pea $*" >> "$here/commands.log"
PEA_HOME="$here/home" PEA_NOW={now} PEA_HOST=eval exec {python} -m pea "$@"
"""


def code_of(scenario: Scenario) -> str:
    """A scenario's name would give its answer away, so its folder goes by this."""
    return sha256(scenario.name.encode()).hexdigest()[:8]


def pages_of(skill: str) -> list[str]:
    folder = PACK / "skills" / f"pea-{skill}"
    return sorted(path.relative_to(PACK).as_posix() for path in folder.rglob("*.md"))


@dataclass(frozen=True)
class Trial:
    folder: Path
    code: str
    variant: str
    now: datetime
    start: State

    @classmethod
    def read(cls, folder: Path) -> "Trial":
        try:
            record = json.loads((folder / RECORD).read_bytes())
            now = datetime.fromisoformat(record["now"])
            return cls(folder, record["code"], record["variant"], now, record["start"])
        except (ValueError, KeyError, TypeError):
            raise PeaError("evals.broken_trial", folder=folder) from None

    @property
    def stage(self) -> Stage:
        return Stage(self.folder / "home", self.now)

    @property
    def was_attempted(self) -> bool:
        """Doing nothing is sometimes right, so an untouched folder must not pass for it."""
        return any((self.folder / name).exists() for name in ("commands.log", "reply.md"))

    @property
    def tokens(self) -> int | None:
        text = self._note("tokens.txt")
        return int(text) if text.isdecimal() else None

    @property
    def fault(self) -> str:
        """Why the agent did not finish its turn."""
        return self._note("fault.txt")

    def _note(self, name: str) -> str:
        path = self.folder / name
        return path.read_text(encoding="utf-8").strip() if path.exists() else ""


def variants_of(scenario: Scenario, ablate: bool) -> list[str]:
    pages = pages_of(scenario.skill) if ablate else []
    return [WITH_SKILLS, BARE, *(WITHOUT + page for page in pages)]


def prepare(
    root: Path, scenarios: Sequence[Scenario], count: int, ablate: bool
) -> Iterator[tuple[Scenario, Trial]]:
    for scenario in scenarios:
        for variant in variants_of(scenario, ablate):
            name = variant.replace("skills/", "").replace("/", "-").replace(" ", "-")
            for number in range(1, count + 1):
                folder = root / f"{name.removesuffix('.md')}-{number}" / code_of(scenario)
                yield scenario, _prepare(folder, scenario, variant)


def _prepare(folder: Path, scenario: Scenario, variant: str) -> Trial:
    stage = Stage.for_scenario(folder / "home", scenario)
    with stage.desk() as desk:
        start = state_of(desk)
    now = stage.now.isoformat()
    skills = "" if variant == BARE else _copy_skills(folder, variant)
    prompt = _PROMPT.format(skills=skills, turn=_turn(scenario, start))
    (folder / "prompt.md").write_text(prompt, encoding="utf-8")
    wrapper = folder / "pea"
    wrapper.write_text(_WRAPPER.format(now=now, python=shlex.quote(sys.executable)), "utf-8")
    wrapper.chmod(0o700)
    record = {"code": code_of(scenario), "variant": variant, "now": now, "start": start}
    (folder / RECORD).write_text(json.dumps(record), encoding="utf-8")
    return Trial.read(folder)


def _copy_skills(folder: Path, variant: str) -> str:
    shutil.copytree(PACK / "skills", folder / "skills")
    shutil.copy(PACK / "SKILL.md", folder)
    if variant.startswith(WITHOUT):
        (folder / variant.removeprefix(WITHOUT)).write_text("")
    return _SKILLS.format(orchestrator=(folder / "SKILL.md").read_text(encoding="utf-8").strip())


def _turn(scenario: Scenario, start: State) -> str:
    if scenario.message is not None:
        return f"The owner writes:\n\n{scenario.message.strip()}"
    ids = ", ".join(mail["id"] for mail in start["mails"])
    return f"The owner has not written. You were woken because mail has come: {ids}. Deal with it."
