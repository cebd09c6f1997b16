import subprocess
import threading
from unittest import mock

from pea.core.records import Task
from pea.engine import catalogue
from pea.engine.feature import Job
from pea.features.chat import terminal


def test_piped_lines_are_each_answered_and_then_it_exits(owner):
    chat = owner.spawn("chat", stdin=subprocess.PIPE)
    printed, _ = chat.communicate(
        "\ufefftodo buy milk\r\n\r\n" + "x" * 20_001 + "\ndone\n", timeout=60
    )

    assert chat.returncode == 0 and "20000" in printed
    assert [(task.title, task.status) for task in owner.rows(Task)] == [("buy milk", "done")]


def test_a_reminder_appears_while_a_slow_job_hangs_and_nothing_is_typed(owner, monkeypatch):
    owner("say", "remind me at 3pm to stretch")
    hanging, shown = threading.Event(), threading.Event()

    def hang(_desk):
        hanging.set()
        return not shown.wait(30)

    def sit_still(_prompt):
        assert hanging.wait(30)
        owner._desk.clock.fixed = owner.rows(Task)[0].remind_at
        assert shown.wait(30)
        return "exit"

    jobs = [job for job in catalogue.jobs() if job.name == "reminders"]
    monkeypatch.setattr(catalogue, "jobs", lambda: [*jobs, Job("hang", "", hang, slow=True)])
    monkeypatch.setattr(terminal, "_QUICK_SECONDS", 0.02)
    monkeypatch.setattr(terminal, "_interrupt", lambda text: "stretch" in text and shown.set())
    monkeypatch.setattr("builtins.input", sit_still)

    with mock.patch("sys.stdin"):
        assert terminal.Chat().run(owner.desk).data == {"messages": 0}
