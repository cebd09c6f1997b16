import ctypes
import json
import os
import signal
import sqlite3
import subprocess
import sys
from datetime import datetime
from unittest import mock

import pytest

from pea.core.records import Task
from pea.store import backups
from pea.store.desk import Desk
from testkit.owner import Owner


@pytest.fixture
def closed(tmp_path):
    """A home with one task and one backup, which no process has open."""
    with Owner(tmp_path / "home") as owner:
        owner("task", "add", "Report")
        owner("backup")
    return owner


def titles(owner):
    return [task["title"] for task in owner("export")["tasks"]]


@pytest.mark.parametrize("mishap", [os.unlink, lambda path: os.truncate(path, 0)])
def test_a_lost_store_stops_everything_and_names_the_way_back(closed, mishap):
    mishap(closed.home / "pea.db")
    for words in (["today"], ["task", "add", "Another"], ["tick"], ["nightly"]):
        error = closed.error(*words)
        assert error["code"] == "store_lost" and "pea restore" in error["hint"]
    closed("restore")
    assert titles(closed) == ["Report"]


def test_the_last_backup_that_holds_records_is_kept_and_preferred(owner):
    owner("config", "set", "notifications.nightly.weekly_backups", "0")
    owner("config", "set", "notifications.nightly.daily_backups", "1")
    owner.put(Task(title="Report", kind="waiting"))
    owner("nightly")
    owner.desk.db.run("DELETE FROM tasks")
    for day in (13, 14):
        owner.at(f"2027-01-{day}T04:00")("nightly")
    assert [each.made_at.day for each in backups.listed(owner.home, owner.desk.now)] == [14, 12]
    owner("restore")
    assert titles(owner) == ["Report"]


def test_mistyped_settings_are_mended_one_by_one(owner):
    path = owner.home / "settings.yaml"
    path.write_text("timezone: Asia/Shangai\nlanguag: zh\nscheduling: {max_daily_load: lots}\n")
    assert owner.error("today")["code"] == "bad_setting"
    assert owner.error("config", "set", "timezone", "Asia/Shangay")["code"] == "bad_setting"
    reply = owner("config", "set", "timezone", "Asia/Shanghai")["reply"]
    assert "still wrong: languag, scheduling.max_daily_load" in reply
    owner("config", "reset", "languag")
    owner("config", "set", "scheduling.max_daily_load", "0.5")
    assert owner("config", "show")["scheduling"]["max_daily_load"] == 0.5


def test_a_day_in_another_year_shows_its_year(owner):
    assert "Jan 2028" in owner("task", "add", "Report", "--due", "2028-01-14")["reply"]
    assert "Dec 2027" in owner("task", "add", "Audit", "--due", "2027-12-30")["reply"]
    assert "2027" not in owner("task", "add", "Budget", "--due", "2027-04-14")["reply"]


def test_what_falls_due_together_is_one_message_and_the_rest_one_tap_away(owner):
    at = datetime.fromisoformat("2027-01-12T11:00+08:00")
    owner.put(*(Task(title=f"Call {n:02}", kind="reminder", remind_at=at) for n in range(50)))
    (told,) = owner.delivered(at, "reminder")
    assert "50 things" in told and "Call 09" in told and "Call 10" not in told
    assert "And 40 more" in told and "Call 10" in owner("say", "1")["reply"]
    owner("say", "done")
    assert len(owner.rows(Task, "status = 'open'")) == 50


@pytest.fixture
def reminded(owner):
    owner("task", "add", "Pills", "--kind", "reminder", "--remind-at", "today 11am")
    return owner.at("2027-01-12T11:00")


def test_a_reminder_is_printed_before_the_slow_jobs(reminded):
    os.mkfifo(feed := reminded.home / "slow.ics")
    reminded.desk.config.changed("calendars.sources.slow", str(feed)).save()
    with reminded.spawn("tick") as tick:
        assert "Pills" in tick.stdout.readline()
        tick.kill()


@pytest.mark.parametrize("flags", [(), ("--json",)])
def test_a_reminder_that_could_not_be_printed_is_not_lost(reminded, flags):
    reader, writer = os.pipe()
    os.close(reader)
    reminded.spawn("tick", *flags, stdout=writer).communicate()
    os.close(writer)
    reminded.spawn("tick", *flags, preexec_fn=lambda: os.close(1)).communicate()
    assert len(reminded.delivered("2027-01-12T11:00", "reminder")) == 1


def test_a_message_that_meets_a_full_disk_is_said_to_be_kept(owner):
    full = sqlite3.OperationalError("database or disk is full")
    full.sqlite_errorname = "SQLITE_FULL"
    with mock.patch("pea.engine.execute._record", side_effect=full):
        error = owner.error("say", "remind me at 3pm to call Mia")
    assert "kept your message" in error["message"] and "Don't say it again" in error["hint"]
    (late,) = owner.delivered("2027-01-12T10:05", "reply")
    assert "A late answer" in late and len(owner.rows(Task)) == 1


def as_any_user():
    """Root writes where it may not, unless it gives that up."""
    if os.geteuid() == 0:
        drop_capability, override_permissions = 24, 1
        assert ctypes.CDLL(None).prctl(drop_capability, override_permissions, 0, 0, 0) == 0


@pytest.mark.parametrize("has_journal", [False, True])
def test_a_read_only_home_is_read_examined_and_backed_up(closed, tmp_path, has_journal):
    def run(*words):
        return json.loads(closed.spawn(*words, "--json", preexec_fn=as_any_user).communicate()[0])

    if has_journal:
        killed = "import os, sqlite3, sys; c = sqlite3.connect(sys.argv[1], isolation_level=None); "
        killed += "c.execute(\"UPDATE tasks SET title = 'Report 2'\"); os._exit(0)"
        subprocess.run([sys.executable, "-c", killed, closed.home / "pea.db"], check=True)
        (closed.home / "pea.db-shm").unlink()
    for path in (*closed.home.iterdir(), closed.home):
        path.chmod(0o500 if path.is_dir() else 0o400)
    (task,) = run("export")["data"]["tasks"]
    assert task["title"] == ("Report 2" if has_journal else "Report")
    assert "cannot be written" in str(run("doctor")["data"]["checks"][1])
    assert backups.holds_records(tmp_path / run("backup", "--to", tmp_path / "usb")["data"]["path"])
    assert not run("task", "add", "Another")["ok"]


def test_reading_a_copy_leaves_the_store_safe_from_other_processes(owner):
    """As `pea serve` does on a full disk. Without its locks, a tick would delete its journal."""
    owner("task", "add", "Report")
    with Desk(owner.home, owner.desk.clock, read_only=True) as copy:
        assert [task.title for task in copy.db.select(Task)] == ["Report"]
    owner.spawn("task", "add", "Audit").communicate()
    owner.put(Task(title="Budget"))
    exported = json.loads(owner.spawn("export", "--json").communicate()[0])["data"]["tasks"]
    assert {task["title"] for task in exported} == {"Report", "Audit", "Budget"}


def test_the_store_and_its_journal_are_the_owners_alone(owner):
    parts = list(owner.home.glob("pea.db*"))
    assert len(parts) == 3 and all(part.stat().st_mode & 0o777 == 0o600 for part in parts)
    for part in parts:
        part.chmod(0o644)
    owner("today")
    assert all(part.stat().st_mode & 0o777 == 0o600 for part in parts)


def test_a_killed_restore_leaves_no_copy(closed):
    before = set(closed.home.rglob("*"))
    program = (
        "import os, signal; from pea.features.maintenance import restore; "
        "from pea.cli.main import main; "
        "restore._replace_store = lambda *_: os.kill(os.getpid(), signal.SIGKILL); "
        "main(['restore'])"
    )
    done = subprocess.run([sys.executable, "-c", program], env=os.environ | closed.environment)
    assert done.returncode == -signal.SIGKILL
    assert {path.name for path in set(closed.home.rglob("*")) - before} <= {"delivery.lock"}


def test_the_doctor_checks_each_feed_and_the_age_of_the_last_backup(owner, tmp_path):
    def found(name):
        return next(each for each in owner("doctor")["checks"] if each["name"] == name)

    (feed := tmp_path / "work.ics").write_text("BEGIN:VCALENDAR\nVERSION:2.0\nEND:VCALENDAR\n")
    owner("calendar", "add", feed)
    assert (found("calendar")["subject"], found("calendar")["ok"]) == ("work", True)
    feed.unlink()
    assert found("calendar")["ok"] is False and found("backup")["ok"] is None
    owner("backup")
    assert found("backup")["ok"]
    owner.at("2027-01-15T10:00")
    assert "Tue 12 Jan" in found("backup")["problem"]
