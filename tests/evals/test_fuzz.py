"""A short run of `evals/fuzz.py`, and what longer runs have found."""

import subprocess
import sys
from dataclasses import replace

import pytest

from evals import fuzz


@pytest.fixture
def desk(tmp_path):
    with fuzz.open_desk(tmp_path) as opened:
        yield opened


def test_no_reader_crashes(desk):
    for target in fuzz.targets(desk):
        assert fuzz.crashes(desk, target, cases=40, seed=1) == {}


def test_the_fuzzer_reports_a_crash(desk):
    broken = replace(next(fuzz.targets(desk)), read=lambda text: {}[text])
    (place,) = fuzz.crashes(desk, broken, cases=1, seed=1).values()
    assert place.startswith("KeyError")


@pytest.mark.parametrize(("opening", "piece"), [("@\n", " "), ("1 aaaa", "<@"), ("from:@\n", " ")])
def test_quote_stripping_ends_on_a_line_that_invites_backtracking(opening, piece):
    # Quadratic work on this line takes hours. A process can be stopped where a pattern cannot.
    program = (
        "from pea.features.mail.quotes import set_apart\n"
        f"assert not set_apart({opening!r} + {piece!r} * 2_000_000).quoted"
    )
    subprocess.run([sys.executable, "-c", program], check=True, timeout=120)
