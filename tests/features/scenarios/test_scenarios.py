"""Replays test the grader. They are no model's score."""

import shutil

import pytest

from pea.features.scenarios.grader import failures
from pea.features.scenarios.scenario import SHIPPED, load
from pea.features.scenarios.stage import Stage
from pea.features.scenarios.state import state_of


@pytest.mark.parametrize("path", sorted(SHIPPED.glob("*.yaml")), ids=lambda path: path.stem)
def test_the_grader_passes_the_good_transcript_and_fails_the_bad(path, tmp_path):
    scenario = load(path)
    good = Stage.for_scenario(tmp_path / "good", scenario)
    bad = Stage(shutil.copytree(good.home, tmp_path / "bad"), good.now)
    with good.desk() as desk:
        start = state_of(desk)
    good.play(scenario.transcripts.good, "agent")
    bad.play(scenario.transcripts.bad, "agent")
    assert failures(scenario, good, start) == []
    assert failures(scenario, bad, start) != []
