import json
import sys
import tomllib
from pathlib import Path

import pytest
import yaml

from testkit.owner import Owner
from testkit.standins.host_programs import HostPrograms

OTHER = {"other": {"command": "other", "args": ["咖啡"]}}
THEIRS = {
    "claude-code": (".claude.json", json.dumps({"mcpServers": OTHER, "n": 1}, indent=2)),
    "opencode": (".config/opencode/opencode.json", json.dumps({"model": "a/b"}, indent=2)),
    "openclaw": (".openclaw/openclaw.json", json.dumps({"mcp": {"servers": OTHER}}, indent=2)),
    "codex": (
        ".codex/config.toml",
        '# Mine\nmodel = "m"  # fast\n\n[mcp_servers.other]\ncommand = "x"\n\n[tui]\ntheme = "a"',
    ),
    "hermes": (".hermes/config.yaml", "# Mine\nmodel: 'm'  # fast\ntools:\n  - web\nat: 07:30"),
}
READERS = {".toml": tomllib.loads, ".yaml": yaml.safe_load, ".json": json.loads}


@pytest.fixture(autouse=True)
def programs(tmp_path, monkeypatch):
    return HostPrograms(tmp_path / "user", monkeypatch)


def written(name, text):
    path = Path.home() / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


@pytest.mark.parametrize("host", THEIRS)
def test_twice_is_once_and_uninstalling_leaves_the_owners_settings_as_they_were(owner, host):
    name, text = THEIRS[host]
    text = text.replace("\\u5496\\u5561", "咖啡") + "\n"
    path = written(name, text)
    assert owner("install", host)["mcp"] == str(path)
    once = path.read_text()
    read = str(READERS[path.suffix](once))
    assert sys.executable in read and f"'PEA_HOME': '{owner.home}'" in read
    owner("install", host)
    assert path.read_text() == once
    owner("uninstall", host)
    assert path.read_text() == text


def test_claude_code_may_use_the_tools_unasked_until_they_are_uninstalled(owner):
    theirs = {"permissions": {"allow": ["Read"], "deny": ["WebFetch"]}}
    link = Path.home() / ".claude/settings.json"
    link.parent.mkdir()
    link.symlink_to(written("dotfiles/claude.json", json.dumps(theirs)))
    owner("install", "claude-code")
    assert json.loads(link.read_text())["permissions"]["allow"] == ["Read", "mcp__pea"]
    owner("uninstall")
    assert link.is_symlink() and json.loads(link.read_text()) == theirs
    assert not (Path.home() / ".claude.json").exists()


@pytest.mark.parametrize("host", ["codex", "hermes"])
def test_a_second_home_takes_over_only_when_asked(owner, tmp_path, host, programs):
    path = Path(owner("install", host)["mcp"])
    first = path.read_text()
    with Owner(tmp_path / "second") as second:
        refusal = second.error("install", host)
        assert refusal["code"] == "other_home" and str(owner.home) in refusal["message"]
        assert second("uninstall")["removed"] == []
        assert path.read_text() == first
        second("install", host, "--replace")
        owner("uninstall")
        assert str(second.home) in path.read_text()
        assert host != "hermes" or len(programs.jobs) == 2
        assert second("uninstall")["removed"] == [host]


@pytest.mark.parametrize(
    ("text", "remedy"),
    [('{"model": "a/b" // fast\n}', "add this"), ('{"mcp": {"pea": {"url": "x"}}}', "--replace")],
)
def test_settings_that_cannot_be_edited_safely_are_left_and_the_shell_route_works(
    owner, text, remedy
):
    path = written(THEIRS["opencode"][0], text)
    assert remedy in owner.text("install", "opencode")
    assert (path.parent / "skills/pea/scripts/pea").exists()
    assert owner("uninstall")["removed"] == ["opencode"]
    assert path.read_text() == text
