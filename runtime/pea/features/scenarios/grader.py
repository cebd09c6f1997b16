"""Holds a home's state against a scenario's assertions."""

import shutil
from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from pea.core.errors import PeaError
from pea.features.scenarios.scenario import Assertion, Scenario
from pea.features.scenarios.stage import Stage
from pea.features.scenarios.state import Row, State, state_of

_TESTS: dict[str, Callable[[Any, Any], bool]] = {
    "min": lambda value, limit: value is not None and value >= limit,
    "max": lambda value, limit: value is not None and value <= limit,
    "below": lambda value, limit: value is not None and value < limit,
    "above": lambda value, limit: value is not None and value > limit,
    "starts": lambda value, text: str(value).startswith(text),
    "has": lambda value, text: text.lower() in str(value).lower(),
    "not": lambda value, wanted: not _fits(value, wanted),
}


def failures(
    scenario: Scenario, stage: Stage, start: State, after_turns: Sequence[State] = ()
) -> list[str]:
    """The assertions that do not hold. Time runs on in a copy, so grading can be repeated."""
    if len(after_turns) < len(scenario.turns):
        return ["every turn was taken"]
    with TemporaryDirectory() as folder:
        later = Stage(Path(shutil.copytree(stage.home, Path(folder, "home"))), stage.now)
        with later.desk() as desk:
            # Whatever the turn did to the settings, grading reaches nothing outside.
            settings = state_of(desk)["settings"]
            desk.config.changed("channel", None).changed("model", None).save()
        later.play(scenario.afterwards)
        with later.desk() as desk:
            end = state_of(desk) | {"settings": settings}
    try:
        return [
            each.that
            for each in scenario.expect
            if not holds(each, start, after_turns[each.turn - 1] if each.turn else end)
        ]
    except (KeyError, TypeError) as error:
        raise PeaError("evals.bad_scenario", name=scenario.name, problem=repr(error)) from None


def holds(assertion: Assertion, start: State, end: State) -> bool:
    old_ids = {row["id"] for row in start[assertion.table]}

    def matching(state: State) -> list[Row]:
        rows = (row | {"new": row["id"] not in old_ids} for row in state[assertion.table])
        tests = assertion.where.items()
        whole = ({**row, "anywhere": str(list(row.values()))} for row in rows)
        return [row for row in whole if all(_fits(row[name], wanted) for name, wanted in tests)]

    rows = matching(end)
    if assertion.unchanged:
        return rows == matching(start)
    if assertion.total:
        sums = assertion.total.items()
        return all(_fits(sum(row[name] or 0 for row in rows), wanted) for name, wanted in sums)
    return _fits(len(rows), assertion.count)


def _fits(value: Any, wanted: Any) -> bool:
    """`wanted` is a value, a list of which any will do, or tests that must all pass."""
    if isinstance(wanted, list):
        return any(_fits(value, each) for each in wanted)
    if isinstance(wanted, dict):
        return all(_TESTS[test](value, _as_stored(given)) for test, given in wanted.items())
    return bool(value == _as_stored(wanted))


def _as_stored(wanted: Any) -> Any:
    # Unquoted, YAML reads 2027-01-12 as a date.
    return wanted.isoformat() if isinstance(wanted, date) else wanted
