import psutil
import pytest

from pea.features.agents.runs.endings import summarise
from pea.features.agents.runs.records import Run
from testkit.standins.agents import Agent, eventually

REPORT = "# Result\n\nFixed 3 bugs. All tests pass. Details follow."
WRAPPED = "The migration copied fourteen tables, and the checksums matched for"


def is_gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def kill_supervisor(owner):
    (run,) = eventually(lambda: owner.rows(Run, "process IS NOT NULL"))
    supervisor = psutil.Process(run.process[0]).parent()
    assert run.id in supervisor.cmdline()
    supervisor.kill()
    eventually(lambda: not supervisor.is_running())
    return run.process[0]


def test_runs_that_end_within_a_minute_are_told_together_from_their_reports(owner):
    owner("run", "start", "build", "--command", 'echo hi; echo Built 4 pages. > "$PEA_RUN_REPORT"')
    owner.at("2027-01-12T10:00:40")("run", "start", "lint", "--command", "exit 3")
    assert owner.settled()[0].log(owner.desk).read_text() == "hi\n"
    assert owner.heard("10:00:50", "runs") == []
    assert owner.heard("10:01", "runs") == [
        "build finished: Built 4 pages.\nlint failed with exit code 3. Its report is missing.\n"
        "[1 Run lint again]"
    ]
    assert owner.heard("10:05", "runs") == []


def test_an_old_report_is_not_this_runs_and_the_notice_has_its_own_switch(owner, tmp_path):
    (tmp_path / "old.md").write_text("Last week's result.")
    owner("config", "set", "background_done.enabled", "false")
    owner("run", "start", "--command", "true", "--report", tmp_path / "old.md")
    assert [(run.state, run.summary) for run in owner.settled()] == [("done", None)]
    assert owner.heard("10:05", "runs") == []


@pytest.mark.parametrize("tool", ["claude", "codex", "opencode", "hermes"])
def test_an_agent_run_is_resumed_in_its_own_conversation(owner, tool):
    agent = Agent(owner, tool, {"fails": "The disk went away"}, {"says": REPORT})
    owner("run", "start", "fix", "--tool", tool, "--prompt=--help me fix $(the) bugs")
    assert owner.settled()[0].state == "failed"
    owner("run", "resume", "fix")
    owner.settled()
    assert agent.calls[0]["prompt"].startswith("--help me fix $(the) bugs")
    assert agent.calls[1]["resumed"] == f"{tool}-0"
    assert owner.heard("10:02", "runs") == [f"fix ({tool}) finished: Fixed 3 bugs. All tests pass."]


def test_a_resumable_run_goes_on_after_its_supervisor_is_killed(owner):
    agent = Agent(owner, "codex", {"sleeps": 120}, {"says": REPORT})
    owner("run", "start", "--tool", "codex", "--prompt", "Fix it", "--resumable")
    eventually(lambda: agent.calls)
    assert owner.tick("10:05", "runs").ran == []
    orphan = kill_supervisor(owner)
    assert owner.heard("10:06", "runs") == []
    assert is_gone(orphan)
    assert owner.settled()[0].state == "done"
    assert [call["resumed"] for call in agent.calls] == [None, "codex-0"]


def test_any_other_run_that_was_cut_off_is_offered_once(owner):
    owner("run", "start", "train", "--command", "sleep 120")
    kill_supervisor(owner)
    (offer,) = owner.heard("10:01", "runs")
    assert "cut off" in offer and "Resume train" in offer
    assert owner.heard("10:02", "runs") == []
    assert owner("run", "show", "train")["state"] == "interrupted"


def test_stop_halts_runs_and_beats_until_resume(owner):
    command = '[ "$PEA_RUN_ATTEMPT" = 2 ] || sleep 120'
    owner("run", "start", "one", "--command", command, "--resumable")
    owner("run", "start", "two", "--command", command)
    eventually(lambda: not owner.rows(Run, "process IS NULL"))
    one, two = owner.rows(Run)
    owner("stop")
    assert is_gone(one.process[0]) and is_gone(two.process[0])
    assert owner.error("run", "resume", "two")["code"] == "stopped"
    assert "step activity" in owner.error("heartbeat", "run")["message"]
    assert owner("resume") == {"resumed": [one.id], "offered": [two.id]}
    assert [run.state for run in owner.settled()] == ["done", "stopped"]


def test_an_idle_beat_starts_the_next_queued_workflow(owner):
    owner("heartbeat", "on")
    owner("run", "workflow", "add", "backup", "--command", "true")
    owner("say", "queue backup")
    owner("run", "queue", "Backup")
    assert owner.beats("11:00")
    assert [run.state for run in owner.settled()] == ["done", "queued"]


def test_chat_and_agents_get_configured_workflows_only(owner, monkeypatch):
    adhoc = ("run", "start", "--command", "true")
    assert owner.error(*adhoc, "--origin", "feishu")["code"] == "workflows_only"
    assert owner.error("run", "start", "true")["code"] == "unknown_workflow"
    monkeypatch.setenv("PEA_HOST", "hermes")
    assert owner.error(*adhoc)["code"] == "workflows_only"
    assert owner.error("run", "workflow", "add", "x", "--command", "true")["code"] == "needs_owner"
    assert owner.error("config", "set", "runs.handover", "automatic")["code"] == "needs_owner"
    assert owner.rows(Run) == []


@pytest.mark.parametrize(
    ("report", "summary"),
    [
        ("## 结果\n- 修了三个问题。测试通过！其余见下。", "修了三个问题。 测试通过！"),
        (
            "Moved to v2.1, e.g. the API.\ntoken: abcd1234\nDone.",
            "Moved to v2.1, e.g. the API. Done.",
        ),
        ("\n---\n", None),
        (f"{WRAPPED}\nnone of them. Sorry.\nMore.", f"{WRAPPED} none of them. Sorry."),
        ("迁移了十四张表，\n但都没通过校验。", "迁移了十四张表，但都没通过校验。"),
        (f"- {WRAPPED}\n- Two\n- Three", f"{WRAPPED} Two"),
    ],
)
def test_a_summary_is_the_reports_own_opening(report, summary):
    assert summarise(report) == summary


def test_a_program_that_is_not_there_is_named(owner, tmp_path):
    owner.set("runs.programs.codex", str(tmp_path / "absent"))
    owner("run", "start", "fix", "--tool", "codex", "--prompt", "Fix it")
    owner.settled()
    (told,) = owner.heard("10:01", "runs")
    assert "could not start" in told and "absent" in told


def test_a_restore_starts_no_run_that_was_queued_in_the_backup(owner):
    owner("heartbeat", "on")
    owner("run", "workflow", "add", "backup", "--command", "true")
    owner("run", "queue", "backup")
    owner("restore", owner("backup")["path"])
    owner.beats("11:00")
    assert [run.state for run in owner.settled()] == ["interrupted"]


@pytest.mark.parametrize("code", [0, 3])
def test_work_that_ends_after_its_supervisor_died_is_told_and_not_done_again(owner, tmp_path, code):
    wait = "until [ -e go ]; do sleep 0.05; done"
    command = f'{wait}; echo once >> paid; echo Paid. > "$PEA_RUN_REPORT"; exit {code}'
    owner("run", "start", "pay", "--command", command, "--folder", tmp_path, "--resumable")
    orphan = kill_supervisor(owner)
    (tmp_path / "go").touch()
    eventually(lambda: is_gone(orphan))
    owner.tick("10:01", "runs")
    assert [(run.attempts, run.exit_code) for run in owner.settled()] == [(1, code)]
    assert owner.heard("10:02", "runs")[0].splitlines()[0].endswith(": Paid.")
    assert (tmp_path / "paid").read_text() == "once\n"


def test_a_running_workflow_is_not_started_twice_and_its_name_reaches_it(owner):
    owner("run", "workflow", "add", "backup", "--command", "sleep 120")
    owner("run", "start", "backup")
    assert owner.error("run", "start", "Backup")["code"] == "already_running"
    owner("run", "start", "backup", "--queue")
    owner("run", "cancel", "backup"), owner("run", "cancel", "backup")
    assert [run.state for run in owner.rows(Run)] == ["cancelled", "cancelled"]
