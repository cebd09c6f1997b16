"""A trial is a folder: a ready home, a prompt and a `pea` bound to that home. No assertions."""

import json
import shlex
import shutil
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from pea.core.errors import PeaError
from pea.core.files import PACK
from pea.core.jsonable import plain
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
no file by any other means than this prompt names. The owner cannot answer a question now, so do \
what can be done, and end with your reply to them.
{later}{skills}
{turn}
"""
_LATER = """
The owner may write again. Give each reply with `./reply "TEXT"`, once you have done all that you \
mean to do about their message. It prints their next message, or says that there is none.
"""
_SKILLS = """
Follow this skill. Open a page that it names with `./read PATH`, such as \
`./read skills/pea-planning/SKILL.md`. A skill's references are in that skill's folder.

{orchestrator}
"""
_OPENING = """\
#!/bin/sh
here=$(cd "$(dirname "$0")" && pwd)
"""
# Whatever these print is also added to read.log, whose size is reported.
_PEA = """\
printf 'pea %s\\n' "$(printf '%s' "$*" | tr '\\n' ' ')" >> "$here/commands.log"
printed=$(PEA_HOME="$here/home" PEA_NOW=$(cat "$here/.now") PEA_HOST=eval {python} -m pea "$@" 2>&1)
status=$?
printf '%s\\n' "$printed" | tee -a "$here/read.log"
exit $status
"""
_READ = """\
cd "$here" && cat -- "$@" | tee -a read.log
"""
_REPLY = """\
printf '%s\\n\\n' "$*" >> "$here/replies.md"
{python} -m pea.features.scenarios.next_turn "$here" {scenarios} | tee -a "$here/read.log"
"""


def code_of(name: str) -> str:
    """A scenario's name would give its answer away, so its folder goes by this."""
    return sha256(name.encode()).hexdigest()[:8]


def pages_of(skill: str, pack: Path) -> list[str]:
    folder = pack / "skills" / f"pea-{skill}"
    return sorted(path.relative_to(pack).as_posix() for path in folder.rglob("*.md"))


@dataclass(frozen=True)
class Trial:
    folder: Path
    code: str
    variant: str
    now: datetime
    start: State
    # The state at the end of each turn that another has followed.
    after_turns: list[State]

    @classmethod
    def read(cls, folder: Path) -> "Trial":
        try:
            record = json.loads((folder / RECORD).read_bytes())
            now, after_turns = datetime.fromisoformat(record["now"]), record.get("after_turns", [])
            return cls(folder, record["code"], record["variant"], now, record["start"], after_turns)
        except (ValueError, KeyError, TypeError):
            raise PeaError("evals.broken_trial", folder=folder) from None

    def save(self) -> None:
        now = self.now.isoformat()
        record = {name: getattr(self, name) for name in ("code", "variant", "start", "after_turns")}
        (self.folder / RECORD).write_text(json.dumps(plain(record) | {"now": now}), "utf-8")
        (self.folder / ".now").write_text(now, "utf-8")

    def next_turn(self, scenario: Scenario) -> str | None:
        """Ends a turn, plays what happens before the next, and returns the owner's next message."""
        if len(self.after_turns) == len(scenario.turns):
            return None
        turn, stage = scenario.turns[len(self.after_turns)], self.stage
        with stage.desk() as desk:
            ended = state_of(desk)
        stage.play(turn.before)
        replace(self, now=stage.now, after_turns=[*self.after_turns, ended]).save()
        return turn.message

    @property
    def stage(self) -> Stage:
        return Stage(self.folder / "home", self.now)

    @property
    def was_attempted(self) -> bool:
        """Doing nothing is sometimes right, so an untouched folder must not pass for it."""
        traces = ("commands.log", "reply.md", "replies.md")
        return any((self.folder / name).exists() for name in traces)

    @property
    def commands(self) -> int | None:
        """None, like `bytes_read`, where the turns did not go through the folder's scripts."""
        is_logged = (self.folder / "read.log").exists()
        return len(self._note("commands.log").splitlines()) if is_logged else None

    @property
    def bytes_read(self) -> int | None:
        """The prompt, the pages that were opened and all that the commands printed."""
        paths = [self.folder / name for name in ("prompt.md", "read.log")]
        return sum(path.stat().st_size for path in paths) if paths[-1].exists() else None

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


@dataclass(frozen=True)
class Design:
    """Which trials are made of each scenario."""

    count: int
    ablate: bool
    # Where the scenario files and the skills come from.
    scenarios: Path
    pack: Path = PACK

    def variants_of(self, scenario: Scenario) -> list[str]:
        pages = pages_of(scenario.skill, self.pack) if self.ablate else []
        return [WITH_SKILLS, BARE, *(WITHOUT + page for page in pages)]


def prepare(
    root: Path, scenarios: Sequence[Scenario], design: Design
) -> Iterator[tuple[Scenario, Trial]]:
    for scenario in scenarios:
        with TemporaryDirectory() as scratch:
            # Copied, so that both sides start from the very same plan.
            stage = Stage.for_scenario(Path(scratch, "home"), scenario)
            for variant in design.variants_of(scenario):
                name = variant.replace("skills/", "").replace("/", "-").replace(" ", "-")
                for number in range(1, design.count + 1):
                    folder = root / f"{name.removesuffix('.md')}-{number}" / code_of(scenario.name)
                    shutil.copytree(stage.home, folder / "home")
                    yield scenario, _prepare(folder, stage.now, scenario, variant, design)


def _prepare(
    folder: Path, now: datetime, scenario: Scenario, variant: str, design: Design
) -> Trial:
    with Stage(folder / "home", now).desk() as desk:
        start = state_of(desk)
    skills = "" if variant == BARE else _copy_skills(folder, variant, design.pack)
    later = _LATER if scenario.turns else ""
    prompt = _PROMPT.format(later=later, skills=skills, turn=_turn(scenario, start))
    (folder / "prompt.md").write_text(prompt, encoding="utf-8")
    paths = {"python": sys.executable, "scenarios": str(design.scenarios.absolute())}
    quoted = {name: shlex.quote(path) for name, path in paths.items()}
    for name, script in {"pea": _PEA, "read": skills and _READ, "reply": later and _REPLY}.items():
        if script:
            (folder / name).write_text(_OPENING + script.format(**quoted), "utf-8")
            (folder / name).chmod(0o700)
    Trial(folder, code_of(scenario.name), variant, now, start, []).save()
    return Trial.read(folder)


def _copy_skills(folder: Path, variant: str, pack: Path) -> str:
    shutil.copytree(pack / "skills", folder / "skills")
    shutil.copy(pack / "SKILL.md", folder)
    if variant.startswith(WITHOUT):
        (folder / variant.removeprefix(WITHOUT)).write_text("")
    return _SKILLS.format(orchestrator=(folder / "SKILL.md").read_text(encoding="utf-8").strip())


def _turn(scenario: Scenario, start: State) -> str:
    if scenario.message is not None:
        return f"The owner writes:\n\n{scenario.message.strip()}"
    ids = ", ".join(mail["id"] for mail in start["mails"])
    return f"The owner has not written. You were woken because mail has come: {ids}. Deal with it."
