"""pea inside the real Claude Code, Codex, OpenCode and OpenClaw. `.ci/hosts` runs this."""

import shutil

import pytest

from pea.core.records import AuditRow, Task
from testkit import real_hosts
from testkit.standins.host_model import HostModel
from testkit.standins.model_server import calls, says

TURNS = {
    "claude-code": ["claude", "-p"],
    "codex": ["codex", "exec", "--skip-git-repo-check"],
    "opencode": ["opencode", "run", "--title", "test"],
    "openclaw": ["openclaw", "agent", "--local", "--agent", "main", "--json", "-m"],
}


@pytest.fixture(autouse=True)
def model(monkeypatch):
    real_hosts.bring_up_loopback()
    with HostModel() as server:
        for name, value in real_hosts.point_at(server.url).items():
            monkeypatch.setenv(name, value)
        yield server


@pytest.mark.parametrize("host", TURNS)
def test_each_host_adds_a_task_through_the_installed_tools(owner, model, host):
    if host == "openclaw" and not shutil.which("openclaw"):
        pytest.skip("its Node could not be installed")

    def script(request):
        tool = next((name for name in request.tools if name.endswith("task_add")), None)
        return says("Added.") if request.has_result or not tool else calls(tool, title="写周报")

    model.script = script
    owner("install", host)
    real_hosts.run(*TURNS[host], "Add a task")
    assert [task.title for task in owner.rows(Task)] == ["写周报"], model.requests[-1].text[-1500:]
    assert {row.actor for row in owner.rows(AuditRow)} == {"agent"}
    assert "correlation_id" in model.requests[-1].text
