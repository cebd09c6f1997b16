"""pea with the real Claude Code, Codex, OpenCode and OpenClaw. `.ci/hosts` runs this."""

import os
import re
import shutil
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from pea.core.records import AuditRow, Task
from pea.features.agents.runs.records import Run
from pea.features.agents.runs.workflows import RunSettings
from pea.features.agents.tools import conversations, files, headless
from testkit import real_hosts
from testkit.standins.host_model import HostModel, Refusal
from testkit.standins.model_server import calls, says

TURNS = {
    "claude-code": ["claude", "-p"],
    "codex": ["codex", "exec", "--skip-git-repo-check"],
    "opencode": ["opencode", "run", "--title", "test"],
    "openclaw": ["openclaw", "agent", "--local", "--agent", "main", "--json", "-m"],
}
HOSTS = {"claude": "claude-code", "codex": "codex"}


@pytest.fixture(autouse=True)
def model(monkeypatch):
    real_hosts.bring_up_loopback()
    with HostModel() as server:
        for name, value in real_hosts.point_at(server.url).items():
            monkeypatch.setenv(name, value)
        yield server


def ended(owner, tool):
    owner("run", "start", "--tool", tool, "--prompt", "Fix it", "--folder", Path.home())
    deadline = time.monotonic() + 300
    while owner.rows(Run, "state = 'running'") and time.monotonic() < deadline:
        time.sleep(0.2)
    (run,) = owner.rows(Run)
    owner("stop")
    return run


@pytest.mark.parametrize("host", TURNS)
def test_each_host_adds_a_task_through_the_installed_tools(owner, model, host):
    if host == "openclaw" and not shutil.which("openclaw"):
        pytest.skip("its Node could not be installed")

    def script(request):
        # Claude Code and OpenClaw keep a server's tools back until they are searched for.
        if "correlation_id" in request.text or not request.tools or len(model.requests) > 6:
            return says("Added.")
        if tool := next((name for name in request.tools if name.endswith("task_add")), None):
            return calls(tool, title="写周报")
        if host == "claude-code":
            return calls("ToolSearch", query="select:mcp__pea__task_add")
        if found := re.search(r"[\w:]*pea_+task_add", request.text):
            return calls("tool_call", id=found[0], args={"title": "写周报"})
        return calls("tool_search", query="pea task add")

    model.script = script
    owner("install", host)
    real_hosts.run(*TURNS[host], "Add a task")
    (Path.home() / "last-request.json").write_text(model.requests[-1].text)
    assert [task.title for task in owner.rows(Task)] == ["写周报"]
    assert {row.actor for row in owner.rows(AuditRow)} == {"agent"}
    assert "correlation_id" in model.requests[-1].text


def test_the_shell_route_still_adds_a_task(owner, model):
    launcher = Path(owner("install", "claude-code")["skills"], "scripts/pea")
    adding = calls("Bash", command=f"{launcher} task add Budget --json")
    model.script = lambda request: says("Added.") if request.has_result else adding
    real_hosts.run("claude", "-p", "Add a task", "--allowedTools", "Bash")
    assert [task.title for task in owner.rows(Task)] == ["Budget"]


def test_a_claude_run_whose_tools_were_all_denied_has_failed(owner, model):
    writing = calls("Bash", command="touch fixed")
    model.script = lambda request: says("Done.") if request.has_result else writing
    run = ended(owner, "claude")
    assert (run.state, run.exit_code) == ("failed", 0) and "denied (Bash)" in run.summary


def test_claudes_spend_limit_with_a_reset_is_waited_out(owner, model):
    owner.at(datetime.now(UTC))
    reset = int(time.time()) + 7200
    limit = {"status": "rejected", "reset": reset, "representative-claim": "five_hour"}
    limit |= {"overage-status": "rejected", "overage-disabled-reason": "org_level_disabled_until"}
    headers = {f"anthropic-ratelimit-unified-{name}": value for name, value in limit.items()}
    model.script = lambda _: Refusal({"type": "rate_limit_error", "message": "x"}, headers)
    run = ended(owner, "claude")
    assert (run.state, run.continue_at) == ("limited", datetime.fromtimestamp(reset, UTC))


def test_codexs_exceeded_quota_is_a_limit_with_no_reset(owner, model):
    model.script = lambda _: Refusal({"type": "insufficient_quota", "code": "insufficient_quota"})
    run = ended(owner, "codex")
    assert (run.state, run.continue_at) == ("limited", None)


def test_opencodes_silent_wait_is_a_limit_and_keeps_its_conversation(owner, model):
    owner("config", "set", "runs.silent_seconds", "2")
    model.script = lambda _: Refusal({"message": "Usage limit reached"}, {"retry-after": 3600})
    run = ended(owner, "opencode")
    assert run.state == "limited" and run.conversation.startswith("ses_")


def test_with_no_tools_codex_keeps_only_a_patch_tool_which_cannot_write(owner, model):
    owner("install", "codex")
    settings = Path.home() / ".codex/config.toml"
    # Its default model is offered more tools than one that it does not know.
    settings.write_text(settings.read_text().replace('model = "scripted"\n', ""))
    patch = r"*** Begin Patch\n*** Add File: written\n+x\n*** End Patch"
    patching = calls("functions.exec", input=f'text(await tools.apply_patch("{patch}"))')
    model.script = lambda request: says("Hello.") if request.has_result else patching
    call = headless.invocation(RunSettings(), "codex", "Hello", None, "talk")
    assert headless.converse("codex", call, owner.home / "wakes", 300, lambda: False)
    first, last = model.requests
    (Path.home() / "last-request.json").write_text(last.text)
    assert not re.search("spawn_agent|mcp", " ".join(first.tools))
    inner = re.findall(r"### `(\w+)`", first.text)
    assert [name for name in inner if not re.search("clock|mcp_resource", name)] == ["apply_patch"]
    assert "read-only sandbox" in last.text and not (owner.home / "wakes/written").exists()


@pytest.mark.parametrize("tool", HOSTS)
def test_a_wake_forks_the_owners_conversation_unless_it_is_busy(owner, model, tool):
    began = datetime.now(UTC) - timedelta(seconds=1)
    owner("install", HOSTS[tool])
    model.script = lambda _: says("I will check the export at noon.")
    real_hosts.run(*TURNS[HOSTS[tool]], "Look after the export")
    ((_, path),) = files.conversations(tool)
    (main,) = conversations.owners(tool)
    assert main.owner_wrote_at > began and not main.is_mid_turn
    owner("config", "set", "runs.wake_host", tool)
    owner("config", "set", "runs.wake_from", "main")
    owner("heartbeat", "watch", "the backup")
    model.script = lambda _: says("NO_REPLY")

    owner("heartbeat", "run")
    assert "Heartbeat prompt" in model.requests[-1].text
    assert "export at noon" not in model.requests[-1].text
    assert [each.id for each in conversations.owners(tool)] == [main.id]

    os.utime(path, (time.time() - 600,) * 2)
    before, count = path.read_bytes(), len(files.conversations(tool))
    owner("heartbeat", "run")
    assert "export at noon" in model.requests[-1].text and "the backup" in model.requests[-1].text
    assert "mcp__pea" not in str(model.requests[-1].tools)
    assert (path.read_bytes(), len(files.conversations(tool))) == (before, count)
