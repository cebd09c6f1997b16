import sqlite3

import pytest

from pea.core.errors import PeaError
from pea.core.records import AuditRow, Task
from pea.engine.execute import execute
from pea.features.planning.tasks import AddTask
from pea.store.migrate import LATEST


def test_a_batch_happens_whole_or_not_at_all(owner):
    batch = [AddTask(title="Good"), AddTask(title="Bad", due="2027-02-30")]
    with pytest.raises(PeaError):
        execute(owner.desk, batch, reason="test")
    assert owner.rows(Task) == [] and owner.rows(AuditRow) == []


def test_a_key_is_carried_out_once(owner):
    first, second = (owner("task", "add", "Budget", "--once", "k") for _ in range(2))
    assert first == second and len(owner.rows(Task)) == 1


def test_undo_keeps_what_has_changed_since_and_names_it(owner):
    owner("task", "add", "Budget", "--minutes", "60")
    batch = owner("task", "edit", "Budget", "--minutes", "90", "--priority", "P1")["correlation_id"]
    owner("task", "edit", "Budget", "--minutes", "120")
    assert owner("undo", "--batch", batch)["conflicts"] == ["Budget"]
    assert [(task.minutes, task.priority) for task in owner.rows(Task)] == [(120, "P2")]


def test_an_agent_cannot_undo_a_guard_that_the_owner_tightened(owner, monkeypatch):
    owner("config", "set", "autonomy.approval_minutes", "5")
    monkeypatch.setenv("PEA_HOST", "hermes")
    assert owner.error("undo")["code"] == "needs_owner"


def test_a_store_from_a_newer_version_is_refused_and_untouched(owner):
    owner.desk.db.run(f"PRAGMA user_version = {LATEST + 1}")
    assert owner.error("today")["hint"].startswith("Upgrade pea")
    assert (
        sqlite3.connect(owner.home / "pea.db").execute("PRAGMA user_version").fetchone()[0] > LATEST
    )


@pytest.mark.parametrize(
    ("content", "said"),
    [("language: en\nregion: [", "not valid YAML"), ("#" * 1_000_001, "1 MB")],
    ids=["broken", "large"],
)
def test_unreadable_settings_are_named_and_left_alone(owner, content, said):
    (owner.home / "settings.yaml").write_text(content)
    assert said in owner.error("today")["message"]
    assert (owner.home / "settings.yaml").read_text() == content
