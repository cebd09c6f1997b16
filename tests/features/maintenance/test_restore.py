import json
from pathlib import Path

import pytest

from pea.core.records import Task
from testkit.standins.phone import queue


def titles(owner):
    return [task["title"] for task in owner("export")["tasks"]]


def pills(owner):
    owner.put(Task(kind="reminder", title="Pills", remind_at="2027-01-12T11:00+08:00"))


def damage(owner, how):
    owner.__exit__()
    store = owner.home / "pea.db"
    content = store.read_bytes()
    if how == "missing":
        store.unlink()
    else:
        kept = 0 if how == "header" else 8192
        store.write_bytes(content[:kept] + b"x" * (len(content) - kept))


def test_a_restore_can_itself_be_taken_back(owner):
    owner("task", "add", "Before")
    saved = owner("backup")["path"]
    assert Path(saved).stat().st_mode & 0o077 == 0
    owner("task", "add", "After")
    restored = owner("restore")
    assert restored["path"] == saved and titles(owner) == ["Before"]
    owner("restore", restored["previous"])
    assert titles(owner) == ["Before", "After"]


def test_nothing_goes_out_twice(owner):
    owner("task", "add", "Budget")
    pills(owner)
    queue(owner, "pending")
    owner("backup")
    assert len(owner.delivered("2027-01-12T11:00")) == 2
    assert owner.delivered("2027-01-12T21:00", "evening")
    owner("restore")
    assert owner.delivered("2027-01-12T21:01") == []
    assert owner.desk.counted("notices_sent") == 3


@pytest.mark.parametrize("how", ["header", "pages", "missing"])
def test_it_works_on_a_damaged_store(owner, how):
    pills(owner)
    queue(owner, "pending")
    owner("backup")
    owner.at("2027-01-12T12:00")
    damage(owner, how)
    restored = owner("restore")
    assert restored["was_damaged"] == (how != "missing")
    assert titles(owner) == ["Pills"]
    (notice,) = owner("tick")["delivered"]
    assert notice["text"].startswith("(Possible repeat)") and "Pills" in notice["text"]


def test_an_unsound_backup_is_passed_over_or_refused(owner, tmp_path):
    owner("task", "add", "Kept")
    sound = owner("backup")["path"]
    broken = Path(owner.at("2027-01-12T11:00")("backup")["path"])
    broken.write_bytes(broken.read_bytes()[:9000])
    (tmp_path / "export.json").write_text(json.dumps(owner("export")))
    assert owner.error("restore", broken)["code"] == "bad_backup"
    assert owner.error("restore", tmp_path / "export.json")["code"] == "bad_backup"
    assert owner.error("restore", tmp_path / "none.db")["code"] == "no_such_backup"
    assert titles(owner) == ["Kept"]
    assert owner("restore")["path"] == sound


def test_with_no_backup_it_says_so(owner):
    assert owner.error("restore")["code"] == "no_backup"


def test_a_new_machine_gets_the_settings_too(owner, tmp_path):
    owner("config", "set", "work_hours", "10:00-16:00")
    owner("task", "add", "Kept")
    saved = owner("backup", "--to", tmp_path / "usb stick #1")["path"]
    owner.home = tmp_path / "new"
    assert owner("restore", saved)["settings"]
    assert owner("config", "show")["work_hours"] == "10:00-16:00" and titles(owner) == ["Kept"]


def test_a_restore_voids_approvals(owner):
    owner.desk.db.run(
        "INSERT INTO approvals (id, created_at, updated_at, kind, subject, content, state, "
        "expires_at) VALUES ('a', ?1, ?1, 'mail', 'draft', '{}', 'open', '2999-01-01T00:00Z')",
        owner.desk.now,
    )
    owner("backup")
    owner("restore")
    assert owner.desk.db.value("SELECT state FROM approvals") == "void"
