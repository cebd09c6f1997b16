import json
from datetime import date, timedelta

from pea.core.records import Block, MemoryEntry, Task
from pea.engine.execute import execute
from pea.features.briefs.metrics import FIGURES
from pea.store import backups, outbox
from pea.store.operations import Command
from testkit.standins.phone import queue


def ran(owner, now):
    return "nightly" in owner.at(now)("tick")["ran"]


def test_it_runs_once_a_night_or_at_the_next_chance(owner):
    owner.put(Task(title="Budget"))
    times = ["12T10:01", "13T02:59", "13T03:00", "13T04:30", "15T14:00", "15T16:00"]
    assert [now for now in times if ran(owner, f"2027-01-{now}")] == ["13T03:00", "15T14:00"]


def test_it_expires_memory_and_books_unconfirmed_work_again(owner):
    owner.put(Task(title="Budget"), MemoryEntry(text="tired", expires_at="2027-01-13T00:00+08:00"))
    assert ran(owner, "2027-01-13T03:00")
    assert owner.rows(MemoryEntry) == []
    assert owner.rows(Block, "start > ?", owner.desk.now)


def test_a_failing_step_is_tried_again_and_holds_up_no_other(owner, monkeypatch):
    owner.put(Task(title="Budget", minutes=0))
    with monkeypatch.context() as patch:
        patch.setattr("pea.features.maintenance.nightly_chores.prune", lambda _: 1 / 0)
        assert not ran(owner, "2027-01-13T03:00")
    assert len(backups.listed(owner.home, owner.desk.now)) == 1
    assert ran(owner, "2027-01-13T04:00")
    assert len(backups.listed(owner.home, owner.desk.now)) == 1


class Begin(Command):
    def handle(self, work):
        work.audit("calendar:x", reason="Add the dentist", failure_state="partial")


def test_an_action_that_stays_unfinished_is_put_to_the_owner_once(owner):
    execute(owner.desk, [Begin()], reason="test")
    heard = [
        text
        for day in (13, 14)
        for hour in "38"
        for text in owner.delivered(f"2027-01-{day}T0{hour}:00")
    ]
    assert ["Add the dentist" in text for text in heard] == [True]


def test_old_bookkeeping_is_pruned_but_a_job_stays_done(owner):
    owner("task", "add", "Budget", "--once", "budget")
    queue(owner, "old", "P0")
    owner("tick")
    queue(owner, "waiting", "P2")
    owner.at("2027-05-01T03:00")("nightly")
    assert [each.notice.key for each in outbox.select(owner.desk, "kind = 'mail'")] == ["waiting"]
    owner("task", "add", "Budget", "--once", "budget")
    assert len(owner.rows(Task)) == 1


def test_backups_rotate_by_day_and_week(owner):
    (owner.home / "backups").mkdir()
    for day in (date(2027, 1, 1) + timedelta(days=n) for n in range(40)):
        (owner.home / f"backups/nightly-{day:%Y%m%d}T030000+0800.db").touch()
    (owner.home / "backups/mine.db").touch()
    owner.at("2027-02-10T03:00")("nightly")
    kept = [f"{each.made_at:%m-%d}" for each in backups.listed(owner.home, owner.desk.now)]
    assert kept == [f"02-{day:02}" for day in range(10, 3, -1)] + ["01-31", "01-24"]
    assert (owner.home / "backups/mine.db").exists()


def test_metrics_hold_each_days_figures(owner):
    owner.desk.count("model_tokens", 120)
    queue(owner, "fire", "P0")
    queue(owner, "week", "P2")
    owner("tick")
    days = json.loads((owner.home / "metrics.json").read_text())["days"]
    counted = {"model_tokens": 120, "notices_sent": 1, "notices_held": 1}
    assert days == {"2027-01-12": dict.fromkeys(FIGURES, 0) | counted}
    assert owner("review", "weekly")["figures"]["assistant"] == days["2027-01-12"]
