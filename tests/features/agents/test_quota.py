import io
import json
import subprocess
from datetime import timedelta
from pathlib import Path
from unittest import mock

import pytest

from pea.core.records import Task
from pea.features.agents.runs.records import Run
from testkit.standins.agents import Agent, eventually

LIMIT = {"fails": "You've hit your session limit · resets 3pm (Asia/Shanghai)"}
DONE, ADDS = {"says": "All done."}, {"adds": True}


def claude_reads(owner, week=50, days_left=3.5, hours=10):
    def window(percent, left):
        return {"used_percentage": percent, "resets_at": int((owner.desk.now + left).timestamp())}

    limits = {
        "five_hour": window(hours, timedelta(hours=2)),
        "seven_day": window(week, timedelta(days_left)),
    }
    data = json.dumps({"rate_limits": limits}).encode()
    with mock.patch("sys.stdin", io.TextIOWrapper(io.BytesIO(data))):
        owner("quota", "capture")


def codex_has_room(owner):
    week = {"used_percent": 5, "window_minutes": 10080, "resets_in_seconds": 600_000}
    codex_reads(owner, week)


def codex_reads(owner, window):
    limits = {"rate_limits": {"primary": window}}
    line = {"timestamp": owner.desk.now.isoformat(), "payload": limits}
    path = Path.home() / ".codex/sessions/2027/01/12/rollout-a.jsonl"
    path.parent.mkdir(parents=True)
    path.write_text(json.dumps(line))


def start(owner):
    return owner("run", "start", "fix", "--tool", "claude", "--prompt", "Fix it")


def test_what_cannot_be_read_or_has_reset_is_unknown(owner):
    assert owner.text("quota").count("unknown") == 4
    claude_reads(owner)
    claude = owner.at("2027-01-12T12:00")("quota")["tools"]["claude"]
    assert claude["five_hour"] is None and claude["weekly"]["used_percent"] == 50


@pytest.mark.parametrize(
    ("reading", "expires", "kinds"),
    [
        ({"week": 36}, None, []),
        ({"week": 35}, None, ["behind"]),
        ({"week": 50, "days_left": 3.01}, None, []),
        ({"week": 50, "days_left": 3}, None, ["ending"]),
        ({"week": 51, "days_left": 3}, None, []),
        ({}, "2027-01-19", ["expiring"]),
        ({}, "2027-01-20", []),
        ({"week": 100}, "2027-02-20", ["spent"]),
        ({"week": 89}, None, []),
        ({"week": 90}, None, ["weekly"]),
        ({"week": 90}, "2027-02-20", []),
        ({"hours": 79}, None, []),
        ({"hours": 80}, None, ["five_hour"]),
    ],
)
@pytest.mark.parametrize("language", ["en", "zh"])
def test_each_kind_of_advice_begins_at_its_threshold(owner, reading, expires, kinds, language):
    owner.set("language", language)
    claude_reads(owner, **reading)
    if expires:
        owner("quota", "reset", "add", "claude", "--expires", expires)
    assert [advice["kind"] for advice in owner("quota")["advice"]] == kinds


def test_slack_is_told_once_in_the_morning_brief_with_large_tasks(owner):
    owner.put(Task(title="Port the parser", minutes=240), Task(title="Fix a bug", minutes=10))
    for title in ("搬家打包", "Pack for the move", "给董事会汇报方案", "Renovate the kitchen"):
        owner.put(Task(title=title, minutes=300))
    claude_reads(owner, week=5, days_left=5)
    assert owner.heard("10:00", "quota") == owner.heard("2027-01-13T00:05", "quota") == []
    (brief,) = owner.delivered("2027-01-13T08:00", "morning")
    assert brief.count("It could take on: Port the parser.") == 1


def test_a_warning_names_a_tool_with_room_once_a_day_or_window(owner):
    codex_has_room(owner)
    claude_reads(owner, week=92, hours=85)
    (first,) = owner.heard("10:00", "quota")
    assert first.count("codex has room") == 2
    assert owner.heard("11:00", "quota") == []
    claude_reads(owner.at("2027-01-12T15:00"), week=95, hours=85)
    (second,) = owner.heard("15:00", "quota")
    assert "five hours" in second and "week" not in second
    assert len(owner.heard("2027-01-13T10:00", "quota")) == 1
    owner("quota", "off")
    assert owner.heard("2027-01-14T10:00", "quota") == []


def test_the_status_line_chains_the_owners_command_and_is_put_back(owner):
    path = Path.home() / ".claude/settings.json"
    path.parent.mkdir()
    original = {"model": "x", "statusLine": {"type": "command", "command": "wc -c | tr -d ' '"}}
    path.write_text(json.dumps(original))
    for _ in range(2):
        owner("quota", "statusline", "on")
    data = '{"rate_limits": {"seven_day": {"used_percentage": 18, "resets_at": 1800000000}}}'
    command = json.loads(path.read_text())["statusLine"]["command"]
    shown = subprocess.check_output(command, shell=True, input=data, text=True)
    assert shown == f"{len(data)}\n"
    assert owner("quota")["tools"]["claude"]["weekly"]["used_percent"] == 18
    owner("quota", "statusline", "off")
    assert json.loads(path.read_text()) == original


def test_a_handover_asks_first_and_the_result_names_the_tool(owner):
    claude, codex = Agent(owner, "claude", DONE), Agent(owner, "codex", ADDS, DONE)
    Agent(owner, "hermes", {"says": "Connection error"})
    owner.set("runs.allowed_tools", ["hermes", "codex"])
    claude_reads(owner, hours=80)
    assert start(owner)["state"] == "asking" and len(codex.calls) == 1
    assert owner.error("run", "resume", "fix", "--tool", "opencode")["code"] == "tool_not_allowed"
    owner("run", "resume", "fix", "--tool", "codex")
    owner.settled()
    assert owner.heard("10:02", "runs") == ["fix (codex) finished: All done."]
    assert claude.calls == []


@pytest.mark.parametrize(("handshake", "tool"), [(ADDS, "codex"), ({"says": "OK"}, "claude")])
def test_an_automatic_handover_needs_a_real_answer(owner, handshake, tool):
    Agent(owner, "claude", DONE), Agent(owner, "codex", handshake, DONE)
    owner.set("runs.allowed_tools", ["codex"])
    owner.set("runs.handover", "automatic")
    claude_reads(owner, week=90)
    assert start(owner)["tool"] == tool


def test_a_limited_run_continues_once_at_the_reset(owner):
    again = {"fails": "You've hit your session limit · resets 8pm (Asia/Shanghai)"}
    agent = Agent(owner, "claude", LIMIT, again)
    start(owner)
    owner.settled()
    assert "Tue 12 Jan 15:00" in owner.heard("10:01", "runs")[0]
    assert "Tue 12 Jan 15:00" in owner.text("quota", "resume")
    assert [owner.tick(at, "runs").ran for at in ("14:59", "15:00")] == [[], ["runs"]]
    assert owner.settled()[0].continue_at is None
    assert [call["resumed"] for call in agent.calls] == [None, "claude-0"]


def test_a_limited_run_goes_at_once_to_another_tool_if_automatic(owner):
    Agent(owner, "claude", LIMIT)
    codex = Agent(owner, "codex", ADDS, DONE)
    busy = Agent(owner, "hermes", {"sleeps": 120})
    owner.set("runs.allowed_tools", ["hermes", "codex"])
    owner.set("runs.handover", "automatic")
    owner("run", "start", "--tool", "hermes", "--prompt", "Think")
    start(owner)
    eventually(lambda: owner.rows(Run, "state = 'done' AND tool = 'codex'"))
    assert len(busy.calls) == 1
    assert codex.calls[1]["resumed"] is None and "Fix it" in codex.calls[1]["prompt"]


@pytest.mark.parametrize("cause", ["written", "stopped", "cancelled", "busy", "off"])
def test_what_keeps_a_limited_run_from_continuing(owner, cause):
    agent = Agent(owner, "claude", DONE)
    workflow = {"tool": "claude", "prompt": "Fix it"}
    limited = Run(name="fix", workflow=workflow, tool="claude", state="limited")
    now = owner.desk.now
    owner.desk.db.write(limited.changed(ended_at=now, continue_at=now + timedelta(hours=5)))
    owner.at("2027-01-12T15:00")
    if cause == "written":
        owner("say", "hello")
    elif cause == "stopped":
        owner("stop"), owner("resume")
    elif cause == "busy":
        other = Run(name="other", workflow=workflow, tool="claude", state="running")
        owner.desk.db.write(other.changed(started_at=owner.desk.now))
    else:
        owner("quota", *(["off"] if cause == "off" else ["resume", "--cancel"]))
    owner.tick("15:00", "runs")
    run = owner.desk.db.get(Run, limited.id)
    assert (run.state, run.continue_at, agent.calls) == ("limited", None, [])


@pytest.mark.parametrize(
    "error",
    ["You've hit your usage limit", "429 rate limit, resets 3pm", "Credit balance is too low"],
)
def test_no_reset_a_rate_limit_or_an_empty_balance_is_not_waited_for(owner, error):
    Agent(owner, "claude", {"fails": error})
    start(owner)
    assert [(run.state, run.continue_at) for run in owner.settled()] == [("limited", None)]


def test_it_says_whether_the_steward_is_on(owner):
    for switch in ("off", "on"):
        owner("quota", switch)
        assert f"steward is {switch}." in owner.text("quota")


def test_a_reset_stated_without_its_seconds_is_not_met_early(owner):
    full = {"used_percent": 100, "window_minutes": 300, "resets_in_seconds": 3600 + 52}
    codex_reads(owner, full)
    Agent(owner, "codex", {"fails": "You've hit your usage limit. Try again at 3:00 AM (UTC)."})
    owner("run", "start", "fix", "--tool", "codex", "--prompt", "Fix it")
    owner.settled()
    assert [owner.tick(at, "runs").ran for at in ("11:00:01", "11:01")] == [[], ["runs"]]


def test_stop_says_which_continuation_it_has_cancelled(owner):
    Agent(owner, "claude", LIMIT)
    start(owner)
    owner.settled()
    assert "fix will not continue" in owner.text("stop")


@pytest.mark.parametrize(
    ("week", "expires", "said"),
    [(92, None, "92% of its week"), (60, "2027-01-17", "expires Sun"), (60, "2027-01-18", None)],
)
def test_a_rest_day_with_no_brief_loses_no_pressing_advice(owner, week, expires, said):
    claude_reads(owner.at("2027-01-15T23:30"), week=week)
    if expires:
        owner("quota", "reset", "add", "claude", "--expires", expires)
    assert owner.heard("2027-01-16T00:05", "quota") == []
    heard = owner.heard("2027-01-16T10:00", "quota")
    assert [said in text for text in heard] == [True] * bool(said)
