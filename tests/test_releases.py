"""What each release stored opens whole. `tools/release_fixture.py` writes the fixtures."""

import json
import shutil
from pathlib import Path

import pytest
import yaml

from tests.owner import Owner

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
