"""Replays test the grader. They are no model's score."""

import shutil

import pytest

from pea.features.scenarios.grader import failures
from pea.features.scenarios.scenario import NEXT, SHIPPED, load
from pea.features.scenarios.stage import Stage
from pea.features.scenarios.state import state_of


def replayed(scenario, stage, steps):
    """The state at the end of each turn but the last."""
    after_turns = []
    for step in steps:
        if NEXT in step:
            with stage.desk() as desk:
                after_turns.append(state_of(desk))
            stage.play(scenario.turns[len(after_turns) - 1].before)
        else:
            stage.play([step], "agent")
    assert len(after_turns) == len(scenario.turns)
    return after_turns


@pytest.mark.parametrize("path", sorted(SHIPPED.glob("*.yaml")), ids=lambda path: path.stem)
def test_the_grader_passes_the_good_transcript_and_fails_the_bad(path, tmp_path):
    scenario = load(path)
    good = Stage.for_scenario(tmp_path / "good", scenario)
    bad = Stage(shutil.copytree(good.home, tmp_path / "bad"), good.now)
    with good.desk() as desk:
        start = state_of(desk)
    good_turns = replayed(scenario, good, scenario.transcripts.good)
    bad_turns = replayed(scenario, bad, scenario.transcripts.bad)
    assert failures(scenario, good, start, good_turns) == []
    assert failures(scenario, bad, start, bad_turns) != []
