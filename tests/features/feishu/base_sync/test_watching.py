"""Sync spares its calls only while events show that it can."""

import pytest

from pea.core.records import Task
from pea.features.feishu import due
from pea.features.feishu.api import chat, scopes
from tests.features.feishu.base_sync.driving import hear_events, later, stored, synced


def listen(owner, minutes):
    """Time passes with the connection sound."""
    for _ in range(minutes):
        due.SOUND_AT.set(owner.desk.db, owner.desk.now)
        later(owner, 1)


@pytest.fixture
def watched(owner, feishu, base):
    chat.note_heard(owner.desk, scopes.BASE_EVENT)
    task, row = synced(owner, base)
    listen(owner, 1)
    feishu.calls.clear()
    return task, row


def test_a_quiet_base_is_looked_at_less_and_a_change_still_waits_under_an_hour(
    owner, feishu, watched
):
    listen(owner, 70)
    assert feishu.counted == 0
    owner.put(Task(title="Budget", kind="waiting"))
    listen(owner, 58)
    assert not owner.desk.db.value("SELECT 1 FROM base_pending WHERE id != 'base-sync'")


def test_an_announced_edit_costs_no_whole_read_and_a_lost_one_is_found(
    owner, feishu, base, watched
):
    task, row = watched
    base.edit("Tasks", row, {"Note": "announced"})
    hear_events(owner, feishu)
    listen(owner, 60)
    assert stored(owner, task).note == "announced" and not feishu.calls["search_records"]
    base.edit("Tasks", row, {"Note": "lost"})
    listen(owner, 120)
    assert stored(owner, task).note == "lost"


def test_polling_resumes_as_soon_as_the_connection_is_gone(owner, base, watched):
    task, row = watched
    base.edit("Tasks", row, {"Note": "unheard"})
    later(owner, 11)
    assert stored(owner, task).note == "unheard"


def test_a_watched_night_costs_nothing_once_all_has_gone_up(owner, feishu, watched):
    owner.at("2027-01-12T22:50")
    listen(owner, 1)
    feishu.calls.clear()
    owner.at("2027-01-13T01:00")
    listen(owner, 1)
    assert feishu.counted == 0


def test_another_row_vouches_for_a_column_but_not_for_swapped_names(owner, feishu, base, watched):
    first, _ = synced(owner, base, title="Budget", note="draft", person="Mia")
    second, row = synced(owner, base, title="Slides", note="short", person="Lee")
    feishu.calls.clear()
    base.edit("Tasks", row, {"Note": "long"})
    hear_events(owner, feishu)
    listen(owner, 2)
    assert stored(owner, second).note == "long" and not feishu.calls["list_fields"]

    note, person = map(feishu.base.named("Tasks").field, ("Note", "Person"))
    note["field_name"], person["field_name"] = "Person", "Note"
    base.edit("Tasks", row, {"Title": "Deck"})
    hear_events(owner, feishu)
    listen(owner, 2)
    now = [stored(owner, each) for each in (first, second)]
    assert [(each.title, each.note, each.person) for each in now] == [
        ("Budget", "draft", "Mia"),
        ("Deck", "long", "Lee"),
    ]
