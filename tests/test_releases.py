"""What each release stored opens whole. `tools/release_fixture.py` writes the fixtures."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from testkit.owner import Owner

RELEASES = sorted((Path(__file__).parent / "fixtures").glob("[0-9]*"))
WRITTEN_AT = "2027-01-12T10:30+08:00"

pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def exported(release):
    tables = json.loads((release / "export.json").read_text(encoding="utf-8"))
    del tables["format"]
    return tables


def assert_holds(now, then, where=""):
    """A later version may add to what was there, and may change none of it."""
    if not isinstance(then, dict):
        assert now == then, where
        return
    for key, value in then.items():
        assert key in now, f"{where}/{key}"
        assert_holds(now[key], value, f"{where}/{key}")


def assert_has_every_row(owner, release):
    now = owner("export")
    for table, rows in exported(release).items():
        assert rows, f"the fixture has no {table}"
        by_id = [{row["id"]: row for row in each} for each in (now[table], rows)]
        assert_holds(*by_id, table)


def assert_has_every_setting(owner, release):
    settings = yaml.safe_load((release / "home" / "settings.yaml").read_bytes())
    assert_holds(owner("config", "show"), settings)


@pytest.fixture
def upgraded(release, tmp_path):
    home = shutil.copytree(release / "home", tmp_path / "old")
    with Owner(home, WRITTEN_AT) as owner:
        shutil.copy(release / "home" / "settings.yaml", home)
        yield owner


def test_the_home_opens_whole(upgraded, release):
    assert_has_every_row(upgraded, release)
    assert_has_every_setting(upgraded, release)


def test_the_home_carries_on_where_it_stopped(upgraded):
    upgraded("undo")
    assert "换护照" not in [task["title"] for task in upgraded("export")["tasks"]]
    (held,) = upgraded.delivered("2027-01-12T12:00", "reminder")
    (repeating,) = upgraded.delivered("2027-01-12T21:00", "reminder")
    assert "回电话" in held and "吃药" in repeating


def test_the_backup_restores_whole(owner, release, tmp_path):
    owner.at(WRITTEN_AT)("restore", shutil.copy(release / "backup.db", tmp_path), "--settings")
    assert_has_every_row(owner, release)
    assert_has_every_setting(owner, release)


def test_the_export_imports_whole(owner, release):
    owner.at(WRITTEN_AT)("import", release / "export.json")
    assert_has_every_row(owner, release)


def test_its_reminders_close_once_they_have_fired(upgraded):
    upgraded.delivered("2027-01-12T12:00")
    upgraded.at("2027-01-14T04:00")("nightly")
    upgraded("tick")
    upgraded("nightly")
    (task,) = (each for each in upgraded("export")["tasks"] if "回电话" in each["title"])
    assert task["status"] == "done"


def test_the_scripts_and_units_that_it_installed_still_run(upgraded, release):
    def installed(name):
        text = (release / "installed" / name).read_text(encoding="utf-8")
        return text.replace("@PYTHON@", sys.executable).replace("@HOME@", str(upgraded.home))

    def shell(script, *words):
        environment = {"PEA_NOW": WRITTEN_AT, "PATH": os.defpath, "HOME": os.environ["HOME"]}
        command = ["bash", "-c", script, "script", *words]
        done = subprocess.run(command, env=environment, input="{}", capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    for tick in ("cron-tick.sh", "pea-tick.sh"):
        assert shell(installed(tick)) + (upgraded.home / "tick.log").read_text() == ""
    assert {each["name"]: each["ok"] for each in upgraded("doctor")["checks"]}["tick"]
    assert json.loads(shell(installed("launcher.sh"), "task", "list", "--json"))["ok"]
    # This script hides a failure of its command, which is therefore run by itself.
    shell(re.search(r"\$\((.*) 2>/dev/null\)", installed("pea-judge.sh"))[1])
    shell(json.loads(installed("claude-settings.json"))["statusLine"]["command"])
    if (release / "installed/claude.json").exists():
        server = json.loads(installed("claude.json"))["mcpServers"]["pea"]
        assert "pea mcp" in shell('"$@" --help', server["command"], *server["args"])
    start = re.search("ExecStart=(.*)", installed("pea.service"))[1]
    assert "pea serve" in shell(f"{start} --help")
    assert shell(f"{Path(sys.executable).with_name('pea')} --version").strip()
