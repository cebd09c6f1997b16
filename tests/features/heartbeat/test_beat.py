import json
import os
import socket
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from pea.core.errors import DeliveryError
from pea.core.files import PACK
from pea.core.records import Task
from pea.features.heartbeat.probes import machine, network
from pea.features.notices import delivery
from pea.store.desk import Desk
from testkit.standins.agents import Agent, eventually
from testkit.standins.model_server import ModelServer, answers, fails

OVERDUE = Task(title="Send the quote", person="Mia", due="2027-01-11")


def failing_cron_job():
    job = {"id": "a1", "name": "digest", "last_status": "error", "last_error": "no such file"}
    path = Path.home() / ".hermes/cron/jobs.json"
    path.parent.mkdir(parents=True)
    path.write_text(json.dumps({"jobs": [job]}))


def test_a_finding_is_told_once_and_again_only_after_it_has_cleared(owner):
    owner("heartbeat", "on")
    heard = []
    for at, health in [("11:00", "login"), ("12:00", "login"), ("13:00", "ok"), ("14:00", "login")]:
        owner.desk.db.set_state("mail_health", {"me@example.org": health})
        heard.append(sum("me@example.org" in text for text in owner.heard(at)))
    assert heard == [1, 0, 0, 1]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_run_reports_what_is_wrong_and_ends_with_its_marker(owner, language):
    owner.set("language", language)
    owner.put(OVERDUE, Task(title="See the doctor", due="2027-01-10", private=True))
    owner.desk.db.set_state("job_failed:mail", owner.desk.now)
    failing_cron_job()
    *card, last = owner.text("heartbeat", "run").splitlines()
    assert last == "[DONE] heartbeat"
    assert all(word in str(card) for word in ("Send the quote", "mail", "no such file"))
    assert "doctor" not in str(card)
    assert owner.text("heartbeat", "run") == "[DONE] heartbeat\n"


def test_always_sends_the_status_marked_busy_or_idle(owner):
    owner("heartbeat", "on")
    owner("heartbeat", "report", "always")
    owner("heartbeat", "check", "ssh", "off")
    (first,), (second,) = owner.heard("11:00"), owner.heard("12:00")
    assert all(card.startswith("Heartbeat · idle") for card in (first, second))
    assert "CPU" in first and "SSH" not in first
    owner.desk.db.set_state("owner_spoke_at", owner.desk.now)
    assert owner.text("heartbeat", "run").startswith("Heartbeat · busy")


def test_a_check_that_hangs_or_fails_says_unknown(owner, monkeypatch):
    release = threading.Event()
    monkeypatch.setattr(machine, "cpu_percent", release.wait)
    monkeypatch.setenv("PATH", "")
    owner.set("heartbeat.timeout_seconds", 0.2)
    owner("heartbeat", "check", "gpu", "on")
    checks = owner("heartbeat", "run")["checks"]
    release.set()
    assert (checks["cpu"], checks["gpu"], checks["ssh"]) == ("unknown", "unknown", "none set up")


def test_a_hot_card_and_a_full_disk_are_findings(owner, monkeypatch, tmp_path):
    (tmp_path / "nvidia-smi").write_text("#!/bin/sh\necho 'RTX 4090, 99, 93'\n")
    (tmp_path / "nvidia-smi").chmod(0o700)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(machine, "disk_percent", lambda _: 97)
    owner.set("heartbeat.report_items", None)
    assert {"Disk is at 97%", "RTX 4090 is at 93°C"} <= set(owner("heartbeat", "run")["findings"])


def test_the_owners_urls_are_asked(owner):
    with ModelServer(fails(500)) as server:
        owner("config", "set", "heartbeat.urls", f"{server.url}/models,{server.url}/健康?key=abc")
        beat = owner("heartbeat", "run")
    assert [each.split()[1] for each in beat["checks"]["services"].split(", ")] == ["up", "down"]
    assert beat["findings"] == [f"{server.url}/健康 is down (HTTP 404)"]


@pytest.mark.parametrize(
    ("greeting", "problem"), [(b"hi\r\nSSH-2.0-x\r\n", None), (b"220\r\n", "not SSH")]
)
def test_an_ssh_host_has_to_greet_as_one(greeting, problem):
    def greet():
        with server.accept()[0] as connection:
            connection.sendall(greeting)

    with socket.create_server(("127.0.0.1", 0)) as server:
        threading.Thread(target=greet, daemon=True).start()
        assert network.ssh_problem(f"127.0.0.1:{server.getsockname()[1]}", 10) == problem


def test_a_card_that_is_not_delivered_fails_the_send_step(owner, monkeypatch):
    class Down:
        is_private = True

        def send(self, _):
            raise DeliveryError("no route")

    monkeypatch.setattr(delivery, "channel", lambda _: Down())
    owner.put(OVERDUE)
    owner.set("channel", "feishu")
    assert "step send" in owner.error("heartbeat", "run")["message"]
    assert owner("heartbeat", "status")["last"]["failed_step"] == "send"


def test_a_snapshot_is_committed_only_on_change_and_holds_no_secret(owner, monkeypatch):
    owner.set("heartbeat.snapshot", True)
    owner.put(Task(title="Fix the router", note="password: hunter2222"))
    assert [owner("heartbeat", "run")["committed"] for _ in range(2)] == [True, False]
    log = subprocess.check_output(["git", "log", "-p"], cwd=owner.home / "snapshots", text=True)
    assert "Fix the router" in log and "hunter2222" not in log
    monkeypatch.setenv("PATH", "")
    assert "step snapshot" in owner.error("heartbeat", "run")["message"]


def test_the_cron_script_beats_when_due_and_prints_nothing(owner):
    owner("heartbeat", "on")
    environment = os.environ | owner.at("2027-01-12T11:00").environment
    script = [sys.executable, PACK / "runtime/scripts/heartbeat.py"]
    crons = [subprocess.Popen(script, env=environment, stdout=-1, stderr=-2) for _ in range(2)]
    assert [(cron.communicate()[0], cron.returncode) for cron in crons] == [(b"", 0)] * 2
    assert owner.desk.db.value("SELECT count(*) FROM beats") == 1


def test_the_watch_list_takes_chat_and_an_editor_and_refuses_secrets(owner, monkeypatch):
    owner("say", "also watch the backup")
    assert "- the backup" in (owner.home / "heartbeat.md").read_text()
    assert owner.error("heartbeat", "watch", "the NAS, password: hunter2222")["code"] == "secret"
    monkeypatch.setenv("EDITOR", "echo '* the certificate' >>")
    assert owner("heartbeat", "prompt", "edit")["watching"] == ["the backup", "the certificate"]
    owner("undo")
    owner("heartbeat", "watch", "the printer", "--dry-run")
    assert owner("heartbeat", "prompt", "show")["watching"] == ["the backup"]
    owner("heartbeat", "prompt", "reset")
    assert owner("heartbeat", "prompt", "show")["watching"] == []


def test_the_model_wakes_only_for_judgement_or_the_watch_list(owner):
    with ModelServer(answers(remark="Restore the script.")) as model:
        model.configure(owner)
        owner.put(OVERDUE)
        assert owner("heartbeat", "run")["woke"] is None
        failing_cron_job()
        assert "Restore the script." in owner.text("heartbeat", "run")
        assert owner("heartbeat", "run")["woke"] is None
        owner("heartbeat", "watch", "the backup")
        assert owner("heartbeat", "run")["delivered"] == []
        assert len(model.requests) == 2 and "the backup" in model.sent()
        (owner.home / "heartbeat.md").write_text("- the NAS, password: hunter2222")
        assert "step wake" in owner.error("heartbeat", "run")["message"]
        assert "hunter2222" not in model.sent()


def test_a_list_that_nothing_can_watch_is_said_once(owner):
    owner("heartbeat", "watch", "the backup")
    assert [len(owner("heartbeat", "run")["findings"]) for _ in range(2)] == [1, 0]


def test_a_resumed_wake_has_the_full_text_only_after_a_change_restart_or_compaction(
    owner, monkeypatch
):
    quiet, lost = {"says": "NO_REPLY"}, {"says": "NEED_PROMPT"}
    host = Agent(owner, "claude", quiet, quiet | {"compacts": True}, *[quiet] * 3, lost, quiet)
    owner.set("runs.wake_host", "claude")
    owner("heartbeat", "watch", "the backup")
    for _ in range(3):
        assert owner("heartbeat", "run")["delivered"] == []
    owner("heartbeat", "watch", "the certificate")
    owner("heartbeat", "run")
    monkeypatch.setattr(machine, "booted_at", lambda: 1)
    owner("heartbeat", "run")
    owner("heartbeat", "run")
    full = ["the backup" in call["prompt"] for call in host.calls]
    assert full == [True, False, True, True, True, False, True]
    assert [call["resumed"] for call in host.calls] == [None, *["claude-0"] * 6]


def test_a_night_of_findings_is_one_card_of_what_still_holds(owner):
    owner.at("2027-01-12T22:30")("heartbeat", "on")
    for at, down in [
        ("12T23:30", "ac"),
        ("13T00:30", "c"),
        ("13T01:30", "abc"),
        ("13T02:30", "ab"),
    ]:
        health = {f"{name}@example.org": "login" if name in down else "ok" for name in "abc"}
        owner.desk.db.set_state("mail_health", health)
        assert owner.heard(f"2027-01-{at}") == []
    assert owner.beats("2027-01-13T06:30")
    (card,) = owner.heard("2027-01-13T07:15")
    assert [card.count(f"{name}@example.org") for name in "abc"] == [1, 1, 0]
    assert owner.heard("2027-01-13T09:00") == []


def test_a_held_card_keeps_its_remarks(owner):
    Agent(owner, "claude", {"says": "The backup failed."}, {"says": "The certificate expired."})
    owner.set("runs.wake_host", "claude")
    owner("heartbeat", "watch", "the servers")
    for at, daily in (("13T00:30", "01:00"), ("13T01:30", "02:00")):
        owner.at(f"2027-01-{at}")("heartbeat", "daily", daily)
        assert owner.beats(f"2027-01-13T{daily}")
    (card,) = owner.heard("2027-01-13T07:00", "runs")
    assert card.endswith("The backup failed.\nThe certificate expired.")


def test_a_held_card_about_a_task_is_dropped_once_that_is_done(owner):
    owner.put(OVERDUE)
    owner.at("2027-01-13T05:30")("heartbeat", "on")
    assert owner.beats("2027-01-13T06:30")
    owner.at("2027-01-13T06:55")("say", "done: Send the quote")
    assert owner.heard("2027-01-13T07:15") == []


def test_a_mailbox_never_read_is_unknown(owner):
    owner.desk.db.set_state("mail_health", {"a@example.org": "ok", "b@example.org": "unchecked"})
    assert owner("heartbeat", "run")["checks"]["sync"] == "1 of 2 well, 1 unknown"


def test_a_stop_during_a_wake_blames_nobody_and_sends_nothing(owner):
    agent = Agent(owner, "claude", {"sleeps": 120})
    owner.set("runs.wake_host", "claude")
    owner("heartbeat", "on"), owner("heartbeat", "watch", "the backup")
    owner.put(OVERDUE)

    def stop():
        eventually(lambda: agent.calls)
        with Desk(owner.home, owner.desk.clock) as desk:
            desk.db.set_state("stopped_at", desk.now)

    stopping = threading.Thread(target=stop)
    stopping.start()
    assert owner.heard("11:00") == []
    stopping.join()
    assert owner.desk.db.state("job_failed:heartbeat") is None
