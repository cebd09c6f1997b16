import json
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import pytest

from pea.features.agents.runs.endings import Limit
from pea.features.agents.tools import files, usage
from pea.features.agents.tools.limits import limit_in

NOW = datetime.fromisoformat("2026-12-25T18:00+08:00")


@pytest.mark.parametrize(
    ("error", "reset"),
    [
        ("You've hit your session limit · resets 5:10pm (Europe/Paris)", "2026-12-25T17:10+01:00"),
        ("5-hour limit reached ∙ resets 3pm", "2026-12-26T15:00+08:00"),
        ("You've hit your weekly limit · resets Jan 1 at 9am", "2027-01-01T09:00+08:00"),
        ("You've hit your weekly limit · resets Fri 9am", "2027-01-01T09:00+08:00"),
        ("Claude AI usage limit reached|1798222131", "2026-12-25T18:08:51+00:00"),
        (
            "You’ve hit your usage limit, try again at Dec 28th, 2026 5:08 PM.",
            "2026-12-28T17:08+08:00",
        ),
        ("You've hit your usage limit. Try again at 7:08 PM.", "2026-12-25T19:08+08:00"),
        ("You’ve hit your usage limit. Try again later.", None),
        ("You've hit your limit · resets 3pm (Nowhere/Land)", None),
    ],
)
def test_the_stated_reset_is_read(error, reset):
    assert limit_in(error, NOW) == Limit("usage", reset and datetime.fromisoformat(reset))


def test_codex_windows_are_known_by_length_whatever_else_is_in_the_file():
    def line(minute, limits):
        stamp = f"2026-12-25T09:0{minute}:00.218Z"
        return json.dumps({"timestamp": stamp, "payload": {"rate_limits": limits}})

    week = {"used_percent": 42.5, "window_minutes": 10079, "resets_at": 1798477732}
    lines = [
        line(1, {"primary": week | {"used_percent": 1}}),
        line(2, {"limit_id": "codex", "primary": week, "secondary": None}),
        line(3, {"limit_id": "spark", "primary": week | {"used_percent": 99}}),
        line(4, None),
        line(5, {"primary_used_percent": 7, "primary_window_minutes": 300}),
        line(6, {"primary": week})[:-9],
    ]
    path = Path.home() / ".codex/sessions/2026/12/25/rollout-a.jsonl"
    path.parent.mkdir(parents=True)
    path.write_text("\n".join(lines))
    read = usage.from_codex(NOW)
    assert (read.five_hour, read.weekly.used_percent) == (None, 42.5)


def test_a_cron_prompt_in_hermes_is_not_the_owner_writing():
    assert files.owner_wrote_to_hermes_at() is None
    (Path.home() / ".hermes").mkdir()
    with closing(sqlite3.connect(Path.home() / ".hermes/state.db")) as store:
        store.executescript(
            "CREATE TABLE sessions (id, source);"
            "CREATE TABLE messages (session_id, role, timestamp);"
            "INSERT INTO sessions VALUES (1, 'feishu'), (2, 'cron');"
            "INSERT INTO messages VALUES (1, 'user', 100.5), (1, 'assistant', 200),"
            "(2, 'user', 300)"
        )
    assert files.owner_wrote_to_hermes_at() == datetime.fromtimestamp(100, UTC)
    assert files.last_worked_at("hermes") == datetime.fromtimestamp(200, UTC)
