import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from pea.core.messages import Notice, message
from pea.store import outbox
from testkit.standins.phone import connect, queue

DAY = "2027-01-12T"
DIES_AFTER_SENDING = """
from pea.features.notices import delivery
from pea.cli.main import main
from testkit.standins.phone import Phone
delivery.channel = lambda desk: Phone(desk, kills=True)
main(["tick"])
"""


@pytest.fixture
def phone(owner, monkeypatch):
    return connect(owner, monkeypatch)


def test_a_notice_is_sent_only_once_confirmed(owner, phone):
    queue(owner, "fire", "P0")
    phone.is_down = True
    assert owner.delivered(f"{DAY}10:01") == []
    assert owner("notices")["notices"][0]["why"] == "no network"
    phone.is_down = False
    assert owner.delivered(f"{DAY}10:02") == phone.shown == ["fire"]
    assert owner.desk.counted("notices_sent") == 1


def test_a_kill_between_send_and_record_loses_and_doubles_nothing(owner, phone):
    queue(owner, "one")
    queue(owner, "two")
    killed = subprocess.run(
        [sys.executable, "-c", DIES_AFTER_SENDING],
        env=os.environ | owner.environment,
        cwd=Path(__file__).parents[3],
    )
    assert killed.returncode == -9
    queue(owner, "three")
    owner.delivered(f"{DAY}10:01")
    assert phone.shown == ["2 things for you:\nA. one\nB. two", "three"]
    assert owner("notices")["notices"] == []


def test_messages_of_unknown_outcome_count_towards_the_cap(owner, phone):
    owner("config", "set", "notifications.ignored_cap", "9")
    phone.loses_answers = True
    for minute in range(1, 6):
        queue(owner, f"mail {minute}")
        owner.delivered(f"{DAY}10:0{minute}")
    phone.loses_answers = False
    owner.delivered(f"{DAY}10:30")
    assert phone.shown == ["mail 1", "mail 2", "mail 3"]


def test_a_rejected_notice_takes_no_other_with_it(owner, phone):
    owner("config", "set", "notifications.ignored_cap", "9")
    phone.rejected_word = "passport"
    for text in ("one", "passport number", "two"):
        queue(owner, text)
    assert owner.delivered(f"{DAY}10:01") == ["one", "two"]
    (failed,) = (row for row in owner("notices")["notices"] if row["state"] == "failed")
    assert owner.text("notices", "show", failed["id"]) == "passport number\n"


def test_a_line_that_sinks_one_brief_does_not_sink_the_next(owner, phone):
    phone.rejected_word = "passport"
    queue(owner, "passport number", "P2")
    assert owner.delivered(f"{DAY}21:00") == []
    (morning,) = owner.delivered("2027-01-13T08:00")
    assert "rejected a notice" in morning and "1 more notice" in morning


def test_what_a_stale_brief_carried_waits_for_the_next(owner, phone):
    queue(owner, "week", "P2")
    phone.is_down = True
    owner.delivered(f"{DAY}22:00")
    phone.is_down = False
    assert owner.delivered("2027-01-13T07:00") == []
    assert "· week" in owner.delivered("2027-01-13T08:00", "morning")[0]


def test_a_notice_that_cannot_be_worded_blocks_nothing(owner):
    outbox.queue(owner.desk, Notice("odd", "alert", message("common.gone"), "P0"))
    queue(owner, "fire", "P0")
    assert owner.delivered(f"{DAY}10:01") == ["fire"]
    assert "common.gone" in owner.text("notices")


def traces(owner, secret):
    printed = json.dumps([owner("notices", "--sent"), owner("notices", "show")]).encode()
    stored = [path.read_bytes() for path in owner.home.rglob("*") if path.is_file()]
    return sum(secret.encode() in content for content in [printed, *stored])


def test_a_private_notice_is_never_listed_and_is_wiped_once_sent(owner, phone):
    queue(owner, "code-918273", kind="approval_code", key="code", private=True)
    assert "918273" not in owner.text("notices", "--json")
    owner("backup")
    assert owner.at(f"{DAY}10:01").text("tick") == ""
    assert phone.shown == ["code-918273"]
    assert traces(owner, "code-918273") == 0


def test_a_private_notice_needs_a_private_channel(owner):
    queue(owner, "code-918273", kind="approval_code", key="code", private=True)
    assert owner.text("tick") == ""
    (dropped,) = outbox.select(owner.desk, "private")
    assert (dropped.state, dropped.notice.message.values) == ("dropped", {})
