import os
import subprocess
import sys

from pea.core.files import PACK
from pea.core.records import Task
from testkit.standins.phone import queue


def verdict(owner, *words):
    answer = owner("guard", *words)
    return answer["action"], answer["reason"]


def script(owner, name, *words):
    command = [sys.executable, PACK / "runtime/scripts" / f"{name}.py", *words]
    done = subprocess.run(
        command, env=os.environ | owner.environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_what_is_done_stale_or_doubled_is_skipped(owner):
    owner.put(Task(id="closed", title="Quote", status="done"))
    owner("plan", "--once", "friday")
    assert verdict(owner, "follow_up", "--task", "closed") == ("skip", "task_closed")
    assert verdict(owner, "model", "--key", "friday") == ("skip", "duplicate")
    assert verdict(owner, "block_end", "--due", "2027-01-12T07:59") == ("skip", "stale")
    assert verdict(owner, "reminder", "--due", "2027-01-01T07:59") == ("run", None)


def test_sleep_postpones_all_but_reminders_and_dnd_those_too(owner):
    owner.at("2027-01-13T02:00")
    assert owner("guard", "model")["until"] == "2027-01-13T07:00:00+08:00"
    assert verdict(owner, "reminder") == ("run", None)
    owner("dnd", "on")
    assert verdict(owner, "reminder") == ("postpone", "dnd")


def test_the_scripts(owner):
    queue(owner, "today")
    assert script(owner, "notify_gate") == "today\n"
    assert script(owner, "job_guard", "model") == "run\n"
    owner("plan", "--once", "first")
    assert script(owner.at("2027-01-13T03:00"), "job_guard", "model") == ""
    assert script(owner, "nightly") == ""
    assert len(owner("backup", "list")["backups"]) == 1
