"""Every test runs in a throwaway home, on a fixed clock, with no settings of this machine."""

import os
import random
import re
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

from pea.core.autonomy import _HOST_VARIABLES
from testkit.owner import Owner

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


# These start servers or processes, or live through many days. `make test-fast` leaves them out.
SLOW = re.compile(
    r"tests/(test_(fortnight|limits|releases|pack)|evals/|render/test_progress"
    r"|features/(feishu/(?!test_card)|agents/|heartbeat/|hosts/|mcp/|scenarios/|llm/"
    r"|mail/test_(accounts|kills|polling|sending|model_triage)|maintenance/test_home_mishaps"
    r"|chat/test_(model_|messages|terminal)|planning/(planner/|test_undo_property)))"
)


def pytest_collection_modifyitems(items):
    for item in items:
        if SLOW.match(item.nodeid):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(autouse=True)
def _throwaway_environment(monkeypatch, tmp_path):
    for name in list(os.environ):
        is_hosts = name.startswith(("CLAUDE", "CODEX", "HERMES", "OPENCODE", "OPENCLAW"))
        is_ours = name.startswith(("PEA_", "XDG_", "LC_")) and not name.startswith("PEA_TEST_")
        if is_hosts or is_ours or name in _HOST_VARIABLES or name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)
    (tmp_path / "user").mkdir()
    monkeypatch.setenv("HOME", str(tmp_path / "user"))
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.setenv("PEA_HOME", str(tmp_path / "home"))


@pytest.fixture(autouse=True)
def _seeded_ids(monkeypatch, request):
    """So that a test which an odd id would fail does so every time, or never."""
    drawn, process = random.Random(request.node.nodeid), os.getpid()

    def urandom(size):
        # A forked child would draw the same ids as its parent.
        return drawn.randbytes(size) if os.getpid() == process else os.urandom(size)

    monkeypatch.setattr("pea.core.records.os", SimpleNamespace(urandom=urandom))


@pytest.fixture
def owner(tmp_path):
    """An owner in Shanghai who reads English, on Tuesday 12 January 2027 at 10:00."""
    with Owner(tmp_path / "home") as made:
        yield made
