"""Pass rates and tokens, and which skill text made no difference."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from pea.features.scenarios.grader import failures
from pea.features.scenarios.scenario import Scenario
from pea.features.scenarios.trials import BARE, WITH_SKILLS, WITHOUT, Trial


@dataclass(frozen=True)
class Result:
    scenario: str
    skill: str
    variant: str
    # The last two parts of the trial's path.
    folder: str
    attempted: bool
    failures: list[str]
    tokens: int | None
    commands: int | None
    bytes_read: int | None
    sets: list[str]


def result_of(scenario: Scenario, trial: Trial) -> Result:
    attempted = trial.was_attempted or bool(trial.fault)
    failed = failures(scenario, trial.stage, trial.start, trial.after_turns) if attempted else []
    return Result(
        scenario.name,
        scenario.skill,
        trial.variant,
        f"{trial.folder.parent.name}/{trial.folder.name}",
        attempted,
        [trial.fault, *failed] if trial.fault else failed,
        trial.tokens,
        trial.commands,
        trial.bytes_read,
        scenario.sets,
    )


def report(results: Sequence[Result]) -> dict[str, Any]:
    """Trials that nobody attempted are counted apart, and are in no rate."""
    tried = [each for each in results if each.attempted]
    by_scenario = {
        name: _both([each for each in tried if each.scenario == name])
        for name in sorted({each.scenario for each in tried})
    }
    texts = _texts(tried)
    return {
        **_both(tried),
        "not_attempted": [each.folder for each in results if not each.attempted],
        "scenarios": by_scenario,
        "sets": {
            name: _both([each for each in tried if name in each.sets])
            for name in sorted({name for each in tried for name in each.sets})
        },
        "texts": texts,
        "no_difference": [name for name, text in texts.items() if text["gain"] <= 0],
        "failed": [vars(each) for each in tried if each.failures],
    }


def _both(results: Sequence[Result]) -> dict[str, Any]:
    return {
        variant: _score([each for each in results if each.variant == variant])
        for variant in (WITH_SKILLS, BARE)
    }


def _score(results: Sequence[Result]) -> dict[str, Any]:
    passed = sum(not each.failures for each in results)
    return {
        "passed": passed,
        "trials": len(results),
        "rate": passed / len(results) if results else None,
        "mean_tokens": _mean([each.tokens for each in results]),
        "mean_commands": _mean([each.commands for each in results], digits=1),
        "mean_bytes_read": _mean([each.bytes_read for each in results]),
    }


def _mean(counts: Sequence[int | None], digits: int | None = None) -> float | None:
    known = [count for count in counts if count is not None]
    return round(sum(known) / len(known), digits) if known else None


def _texts(results: Sequence[Result]) -> dict[str, dict[str, Any]]:
    """Each skill against bare, and each page against its absence, on the scenarios both had."""
    texts = {}
    pairs = {(each.skill, each.variant) for each in results if each.variant != WITH_SKILLS}
    for skill, variant in sorted(pairs):
        lacking = [each for each in results if (each.skill, each.variant) == (skill, variant)]
        names = {each.scenario for each in lacking}
        having = [e for e in results if e.variant == WITH_SKILLS and e.scenario in names]
        if having:
            shared = {each.scenario for each in having}
            scores = _score(having), _score([each for each in lacking if each.scenario in shared])
            name = f"pea-{skill}" if variant == BARE else variant.removeprefix(WITHOUT)
            gain = scores[0]["rate"] - scores[1]["rate"]
            texts[name] = {"with": scores[0], "without": scores[1], "gain": gain}
    return texts
