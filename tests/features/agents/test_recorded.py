"""Runs and wakes, against what the real tools printed and stored."""

import os
import re
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from pea.core.clock import Clock
from pea.features.agents.runs import upkeep
from pea.features.agents.runs.records import Run
from pea.features.agents.tools.conversations import SIGNATURE
from pea.features.agents.tools.limits import limit_in
from pea.store.desk import Desk
from testkit import standins
from testkit.standins.agents import Agent

RECORDED = Path(standins.__file__).with_name("recorded")
PLACES = {"claude": ".claude/projects/p/a.jsonl", "codex": ".codex/sessions/1/2/3/rollout-a.jsonl"}


def ended(owner, tool, **step):
    Agent(owner, tool, step)
    owner("run", "start", "fix", "--tool", tool, "--prompt", "Fix it")
    return owner.settled()[0]


def stored(tool, minutes_ago, *, by_pea=False, finished=True):
    at = datetime.now(UTC) - timedelta(minutes=minutes_ago)
    text = (RECORDED / f"{tool}-conversation.jsonl").read_text()
    text = re.sub(r'(?<="timestamp": ")[^"]+', at.isoformat(), text)
    text = re.sub('"(do it|hi)"', f'"Fix it {SIGNATURE}"', text) if by_pea else text
    path = Path.home() / PLACES[tool]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text if finished else text[: text.rindex("\n", 0, -1)])
    os.utime(path, (at.timestamp(),) * 2)


def test_a_run_whose_tools_were_all_denied_has_failed_whatever_it_says(owner):
    assert ended(owner, "claude", replays="claude-denied.jsonl").state == "failed"
    (told,) = owner.heard("10:02", "runs")
    assert "denied (Bash)" in told and "Done." not in told


def test_a_spend_limit_that_names_a_reset_is_waited_out(owner):
    owner.at("2026-12-27T11:30+00:00")
    run = ended(owner, "claude", replays="claude-spend-limit.jsonl", exits=1)
    assert (run.state, run.continue_at.timestamp()) == ("limited", 1798378138)
    said = "You've hit your monthly spend limit · your 5-hour limit resets 1:28pm (UTC)"
    assert limit_in(said, owner.desk.now).resets_at == run.continue_at.replace(second=0)


def test_codexs_exceeded_quota_is_an_empty_balance(owner):
    assert ended(owner, "codex", replays="codex-quota.jsonl", exits=1).state == "limited"
    assert "no balance left" in owner.heard("10:02", "runs")[0]


def test_opencodes_silent_wait_ends_as_a_limit(owner):
    owner.set("runs.silent_seconds", 0.2)
    run = ended(owner, "opencode", replays="opencode-waiting.log", sleeps=120)
    assert run.state == "limited" and run.conversation.startswith("ses_")
    assert "run limited: fix" in owner("context")["text"]


@pytest.mark.parametrize("tool", PLACES)
@pytest.mark.parametrize(
    ("minutes_ago", "by_pea", "continues"),
    [(10, False, False), (10, True, True), (90, False, True)],
)
def test_the_owner_writing_to_a_tool_since_cancels_a_continuation(
    owner, tool, minutes_ago, by_pea, continues
):
    Agent(owner, "opencode", {"says": "Done."})
    stored(tool, minutes_ago, by_pea=by_pea)
    with Desk(owner.home, Clock(None)) as desk:
        times = {"ended_at": desk.now - timedelta(hours=1), "continue_at": desk.now}
        workflow = {"tool": "opencode", "prompt": "Fix it"}
        desk.db.write(Run(name="fix", workflow=workflow, tool="opencode", state="limited", **times))
        upkeep.on_tick(desk)
    assert owner.settled()[0].state == ("done" if continues else "limited")


@pytest.mark.parametrize("tool", PLACES)
def test_a_wake_forks_the_main_conversation_only_if_asked_idle_and_new(owner, tool):
    agent = Agent(owner, tool, {"says": "NO_REPLY"})
    owner.set("runs.wake_host", tool)
    stored(tool, 10)
    owner("heartbeat", "run")
    owner.set("runs.wake_from", "main")
    for busy in ({"minutes_ago": 1}, {"minutes_ago": 10, "finished": False}):
        stored(tool, **busy)
        owner("heartbeat", "run")
    assert agent.calls == []
    stored(tool, 10)
    owner("heartbeat", "run"), owner("heartbeat", "run")
    (call,) = agent.calls
    assert call["resumed"] in (Path.home() / PLACES[tool]).read_text()
    assert {"fork", "--fork-session"} & set(call["words"])


def test_a_failure_comes_with_its_masked_log_the_agents_reading_and_a_button(
    owner, tmp_path, monkeypatch
):
    agent = Agent(owner, "claude", {"says": "The disk is full. Free some space. Goodbye."})
    owner.set("runs.wake_host", "claude")
    owner.desk.secrets.set("mail_password", "plum blossom")
    monkeypatch.setenv("DEPLOY_TOKEN", "swordfish")
    secrets = ["plum blossom", "swordfish", "hunter22", "Zx81" * 8, "k3y"]
    lines = ["as plum blossom with swordfish", "password=hunter22", f"{'Zx81' * 8} /up?key=k3y"]
    (tmp_path / "said").write_text("\n".join([*lines, "\x1b[31mNo space left on device\x1b[0m"]))
    command = '[ "$PEA_RUN_ATTEMPT" = 2 ] || { cat said >&2; exit 23; }'
    owner("run", "start", "backup", "--command", command, "--folder", tmp_path)
    owner.settled()
    (told,) = owner.heard("10:02", "runs")
    assert "│ No space left on device\n[1 Run backup again]" in told
    assert "The disk is full. Free some space.\n" in told
    (call,) = agent.calls
    assert "No space left" in call["prompt"] and "--tools" in call["words"]
    assert not [secret for secret in secrets if secret in told + call["prompt"]]
    assert "run failed: backup" in owner("context")["text"]
    owner("say", "1")
    assert owner.settled()[0].state == "done"
    assert "backup" not in owner("context")["text"]
