"""Invented, model-labelled messages, each judged by what it does to the tables."""

import json
from datetime import date

import pytest

from pea.core.jsonable import plain
from pea.core.records import Block, Goal, MemoryEntry, Task
from pea.features.chat.conversation import hear
from testkit import MESSAGES
from testkit.owner import Owner

CASES = [json.loads(line) for line in (MESSAGES).read_text(encoding="utf-8").splitlines()]
TASKS = [
    ("写Q1预算方案", 120, date(2027, 1, 15)),
    ("给王总发报价", 30, date(2027, 1, 13)),
    ("LangGraph 调研", 180, None),
    ("面试后端候选人", 60, date(2027, 1, 14)),
    ("review the API design doc", 90, date(2027, 1, 14)),
    ("renew passport", 45, None),
]
ADDING = {"capture", "remind", "event", "recurring", "waiting", "protect", "goal"}
EDITING = {"done", "progress", "defer", "drop", "correction"}


@pytest.fixture
def busy(tmp_path):
    with Owner(tmp_path / "home", region="CN") as owner:
        owner.put(*(Task(title=title, minutes=length, due=due) for title, length, due in TASKS))
        yield owner


def rows(owner):
    records = owner.rows(Task) + owner.rows(Block, "block_type != 'WORK'") + owner.rows(Goal)
    return {each.id: plain(each, owner.desk.zone) for each in records}


def effects_of(owner):
    """What a message has done outside the tables."""
    desk = owner.desk
    found = {
        "dnd_until": desk.config.override("notifications.dnd_until"),
        "heartbeat": desk.config.override("heartbeat"),
        "memory": [[each.layer, each.effect] for each in owner.rows(MemoryEntry)],
    }
    return {name: value for name, value in plain(found).items() if value}


@pytest.mark.parametrize("case", CASES, ids=range(len(CASES)))
def test_a_hurried_message_does_what_it_says_and_nothing_else(busy, case):
    want, name, before = case["expect"], case["intent"], rows(busy)

    reply = hear(busy.desk, case["text"], origin="cli")

    changed = [row for key, row in rows(busy).items() if row != before.get(key)]
    if case.get("asked"):
        # It has a clause that no rule explains, or it is a guess.
        assert (reply.asked, reply.intents, changed, effects_of(busy)) == (True, (), [], {})
        return
    intents = [each for each in reply.intents if name != "none" or each != "answer"]
    assert intents == want.get("intents", [name] * (name != "none")), case["text"]
    assert name == "none" or not reply.asked, case["text"]
    assert effects_of(busy) == want.get("effects", {}), case["text"]
    if name not in ADDING | EDITING:
        assert name in ("multi", "undo", "trip") or not changed
        return
    (row,) = changed
    assert row["title"] == want["task"] if "task" in want else row["id"] not in before
    assert all(part in row["title"] for part in want.get("title_has", []))
    assert row["status"] == {"done": "done", "drop": "dropped"}.get(name, row["status"])
    when = row.get("not_before") if name == "defer" else row.get("due")
    was = before.get(row["id"], {})
    at, was_at = (each.get("start") or each.get("remind_at") for each in (row, was))
    # A time that the case does not give must not have been invented.
    assert str(when).startswith(want["due"]) if "due" in want else when == was.get("due")
    assert str(at).startswith(want["at"]) if "at" in want else at == was_at
    for field in want.keys() & {"person", "priority", "rrule"}:
        assert row[field] == want[field]
    if "minutes" in want and name not in ("done", "progress"):
        length = busy.desk.db.get(Block, row["id"]).minutes if "start" in row else row["minutes"]
        assert length == want["minutes"]
