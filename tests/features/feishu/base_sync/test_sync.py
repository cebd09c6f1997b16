from datetime import date

import pytest

from pea.core import records
from pea.core.records import AuditRow, Block, MemoryEntry, Person, Project, Task
from pea.features.feishu.api.columns import TABLES
from testkit.letters import arrive, letter
from testkit.standins.feishu import STRANGER
from tests.features.feishu.base_sync.driving import cell, hear_events, later, stored, synced, told


def test_every_field_of_the_eight_tables_is_listed():
    for table in TABLES.values():
        listed = {column.name for column in table.columns} | set(table.details)
        assert listed - {"details"} == set(records.TABLES[table.name].model_fields)


def test_tasks_go_up_within_five_minutes_with_links_and_the_rest_within_an_hour(owner, base):
    project, first = Project(title="Launch"), Task(title="Draft", minutes=60, due="2027-01-15")
    owner.put(project, first, Task(title="Send", project_id=project.id, depends_on=[first.id]))
    later(owner, 4)
    row = base.rows("Tasks")[base.find("Tasks", "Send")]
    assert row["Project"] == [base.find("Projects", "Launch")]
    assert row["Depends on"] == [base.find("Tasks", "Draft")]
    assert base.rows("Tasks")[base.find("Tasks", "Draft")]["Due"] == cell("2027-01-15T00:00")
    assert base.rows("Schedule") == {}
    later(owner, 55)
    assert len(base.rows("Schedule")) == len(owner.rows(Block)) > 0


def test_only_changed_fields_go_up_and_an_emptied_one_is_cleared(owner, base):
    task, _ = synced(owner, base, note="old")
    owner.put(task.changed(note=None))
    later(owner, 4)
    assert base.updates[-1] == ("Tasks", {"Note": None, "Updated": cell("2027-01-12T11:00")})


def test_a_replan_moves_a_block_in_place(owner, base):
    owner.at("2027-01-12T08:00").put(Task(title="Draft", minutes=60, due="2027-01-15"))
    owner("base", "sync")
    ((record_id, before),) = base.rows("Schedule").items()
    (block,) = owner.rows(Block)
    owner.put(Block(title="Dentist", start=block.start, end=block.end))
    owner("base", "sync")
    assert base.rows("Schedule")[record_id]["Start"] != before["Start"]


def test_a_quiet_hour_costs_one_call_and_a_quiet_night_none(owner, feishu, base):
    synced(owner, base)
    later(owner)
    before = feishu.counted
    later(owner)
    assert feishu.counted == before + 1
    later(owner, 11 * 60)
    assert feishu.counted == before + 1


@pytest.mark.parametrize("rises", ["per_call", "per_row", "never"])
def test_merging_is_per_field_and_the_owner_wins(owner, feishu, base, rises):
    feishu.switches.revision_rises = rises
    task, record_id = synced(owner, base)
    base.edit("Tasks", record_id, {"Priority": "P0", "Due": cell("2027-01-20T00:00")})
    owner.put(task.changed(priority="P3", note="mine"))
    later(owner, 4)
    now = stored(owner, task)
    assert (now.priority, now.note, now.due) == ("P0", "mine", date(2027, 1, 20))
    assert {"Priority": "P0", "Note": "mine"}.items() <= base.rows("Tasks")[record_id].items()


@pytest.mark.parametrize(("rises", "minutes"), [("per_call", 60), ("never", 24 * 60)])
def test_polling_finds_an_edit_which_is_audited_and_undoable(owner, feishu, base, rises, minutes):
    feishu.switches.revision_rises = rises
    task, record_id = synced(owner, base, kind="task", minutes=60, due="2027-01-20")
    base.edit("Tasks", record_id, {"Status": "Done"})
    later(owner, minutes)
    assert stored(owner, task).closed_at and owner.rows(AuditRow, "actor = 'base'")
    assert not owner.rows(Block, "status = 'planned' AND start > ?", owner.desk.now)
    owner("undo")
    later(owner, 4)
    assert base.rows("Tasks")[record_id]["Status"] == "Open"


@pytest.mark.parametrize("echo", [True, False])
def test_an_event_brings_a_new_row_down_and_it_is_planned(owner, feishu, base, echo):
    feishu.switches.own_writes_raise_events = echo
    synced(owner, base)
    record_id = base.add(
        "Tasks", {"Title": "Slides", "Minutes": 60, "Due": cell("2027-01-14T15:00")}
    )
    hear_events(owner, feishu)
    later(owner, 1)
    (task,) = owner.rows(Task, "title = 'Slides'")
    assert owner.rows(Block, "task_id = ?", task.id)
    later(owner, 4)
    assert base.find("Tasks", task.id) == record_id
    assert len(base.rows("Tasks")) == 2


def test_a_block_moved_in_base_stays_there(owner, base):
    synced(owner, base, kind="task", minutes=60, not_before="2027-01-13", due="2027-01-15")
    (record_id,) = base.rows("Schedule")
    times = {"Start": cell("2027-01-14T16:00"), "End": cell("2027-01-14T17:00")}
    base.edit("Schedule", record_id, times)
    later(owner)
    (block,) = owner.rows(Block)
    assert block.pinned and block.start.timestamp() * 1000 == times["Start"]


def test_a_deleted_row_drops_its_task_and_undo_brings_both_back(owner, base):
    synced(owner, base, title="Other")
    task, record_id = synced(owner, base)
    base.delete("Tasks", record_id)
    later(owner)
    later(owner)
    assert (stored(owner, task).status, len(base.rows("Tasks"))) == ("dropped", 1)
    owner("undo")
    later(owner)
    assert base.rows("Tasks")[base.find("Tasks", task.id)]["Status"] == "Open"


@pytest.mark.parametrize("decision", ["accept", "reject"])
def test_anyone_elses_changes_are_put_to_the_owner_once(owner, base, decision):
    _, record_id = synced(owner, base)
    _, gone_id = synced(owner, base, title="Gone")
    base.edit("Tasks", record_id, {"Title": "Theirs", "Due": cell("2027-01-20T00:00")}, STRANGER)
    base.add("Tasks", {"Title": "Added"}, STRANGER)
    base.delete("Tasks", gone_id, STRANGER)
    later(owner)
    owner("base", "sync")
    (asked,) = told(owner)
    assert "Report: Title → Theirs; Due → Wed 20 Jan\n" in asked and "Gone: deleted" in asked
    assert [(t.title, t.status) for t in owner.rows(Task)] == [("Report", "open"), ("Gone", "open")]
    owner("base", decision)
    later(owner)
    wanted = {"Theirs", "Added"} if decision == "accept" else {"Report", "Gone"}
    assert {each.title for each in owner.rows(Task, "status = 'open'")} == wanted
    assert {row["Title"] for row in base.rows("Tasks").values()} == wanted
    assert owner.error("base", decision)["code"] == "already_decided"


def test_renamed_and_added_columns_and_blank_and_half_typed_rows_do_no_harm(owner, feishu, base):
    task, record_id = synced(owner, base, note="keep")
    table = feishu.base.named("Tasks")
    table.field("Note")["field_name"] = "My notes"
    feishu.base.add_field(feishu.base.only, table, {"field_name": "Note", "type": 1})
    base.edit("Tasks", record_id, {"Note": "private scribble"})
    base.add("Tasks", {})
    half = base.add("Tasks", {"Minutes": 30})
    later(owner)
    assert (owner.rows(Task), told(owner)) == ([stored(owner, task)], [])
    assert stored(owner, task).note == "keep"
    table.field("Title")["field_name"] = "What"
    owner.put(Task(title="After", kind="waiting"))
    later(owner, 4)
    assert base.rows("Tasks")[base.find("Tasks", "After")]["What"] == "After"
    base.edit("Tasks", half, {"What": "Finished typing"})
    later(owner)
    assert owner.rows(Task, "title = 'Finished typing'")[0].minutes == 30


def test_a_copied_row_is_a_new_task(owner, base):
    task, record_id = synced(owner, base)
    base.add("Tasks", base.rows("Tasks")[record_id] | {"Title": "Copy"})
    later(owner)
    assert [each.title for each in owner.rows(Task)] == ["Report", "Copy"]
    assert base.find("Tasks", task.id) == record_id


def test_a_removed_column_empties_nothing_and_setup_brings_it_back(owner, feishu, base):
    task, record_id = synced(owner, base, note="keep")
    table = feishu.base.named("Tasks")
    table.fields.remove(table.field("Note"))
    owner("base", "sync")
    assert "pea base setup" in told(owner)[0]
    owner("base", "setup")
    assert stored(owner, task).note == base.rows("Tasks")[record_id]["Note"] == "keep"


@pytest.mark.parametrize("bad", [{"Minutes": -5}, {"Status": "Someday"}, {"Title": None}])
def test_an_invalid_cell_is_reported_once_and_its_neighbour_is_taken(owner, base, bad):
    task, record_id = synced(owner, base)
    base.edit("Tasks", record_id, bad | {"Note": "fine"})
    later(owner)
    owner("base", "sync")
    (report,) = told(owner)
    assert f"{next(iter(bad))} of “Report”" in report
    now = stored(owner, task)
    assert (now.title, now.status, now.minutes, now.note) == ("Report", "open", None, "fine")


@pytest.mark.parametrize(
    ("no_items", "empty_link"), [("list", "null"), ("null", "list"), ("missing", "object")]
)
def test_an_empty_answer_is_never_all_deleted(owner, feishu, base, no_items, empty_link):
    feishu.switches.no_items, feishu.switches.empty_link = no_items, empty_link
    task, record_id = synced(owner, base)
    feishu.base.only.rows_hidden = True
    assert owner.error("base", "sync")["code"] == "base_forbidden"
    feishu.base.only.rows_hidden = False
    owner("base", "sync")
    base.delete("Tasks", record_id)
    owner("base", "sync")
    assert stored(owner, task).status == "open"
    assert "Report: deleted" in told(owner)[-1]


def test_a_row_missed_between_pages_is_no_deletion(owner, feishu, base, monkeypatch):
    monkeypatch.setattr("pea.features.feishu.api.bitable.BATCH", 2)
    feishu.switches.pages_stable = False
    owner.put(*(Task(title=f"T{number}", kind="waiting") for number in range(5)))
    owner("base", "sync")
    owner("base", "sync")
    assert (len(owner.rows(Task, "status = 'open'")), told(owner)) == (5, [])


def test_on_a_plan_with_more_rows_the_setting_keeps_them_all(owner, feishu, base):
    owner("config", "set", "feishu.row_cap", 20_000)
    feishu.switches.row_cap = 20_000
    for number in range(2_100):
        owner.desk.db.write(Task(title=f"T{number}", status="done", created_at=owner.desk.now))
    owner("base", "sync")
    assert len(base.rows("Tasks")) == 2_100


def test_near_the_cap_the_oldest_closed_rows_leave_and_are_no_deletions(owner, feishu, base):
    owner("config", "set", "feishu.row_cap", 10)
    feishu.switches.row_cap = 10
    for number in range(12):
        if number == 9:
            feishu.fail("lost", "delete_records", times=2)
        owner.put(Task(title=f"T{number}", kind="waiting", status="done" if number else "open"))
        later(owner, 20)
    for _ in range(2):
        later(owner)
    owner("base", "sync")
    titles = {row["Title"] for row in base.rows("Tasks").values()}
    assert {"T0", "T11"} <= titles and "T1" not in titles and len(titles) <= 9
    assert len(owner.rows(Task, "status != 'dropped'")) == 12
    assert not owner.rows(AuditRow, "actor = 'base'") and told(owner) == []


def test_the_audit_goes_up_only_and_without_memory_or_people(owner, base):
    owner.put(MemoryEntry(text="migraine"), Person(address="wang@example.com"))
    owner("memory", "note", "migraine again", "--kind", "state")
    task, _ = synced(owner, base)
    everything = str(base.rows("Audit"))
    assert "Report" in everything and "migraine" not in everything and "wang" not in everything
    before = owner.rows(AuditRow, "target = ?", f"tasks:{task.id}")
    base.edit("Audit", base.find("Audit", before[0].id), {"Reason": "rewritten"})
    owner("base", "sync")
    assert owner.rows(AuditRow, "target = ?", f"tasks:{task.id}") == before


def test_of_a_mail_only_the_task_that_was_accepted_reaches_base(owner, base):
    (mail,) = arrive(owner, letter("About the zebra", "Could I see the zebra?"))
    verdict = ["--priority", "P2", "--risk", "L2", "--reason", "Wants the zebra"]
    owner("mail", "verdict", mail, *verdict, "--task", "Send a photo", "--draft", "A zebra, yes.")
    owner.delivered("2027-01-13T08:00")
    owner("mail", "reply", "Here is the zebra.", "--mail", mail)
    owner("mail", "accept", mail, "--reason", "For the zebra")
    owner("base", "sync")
    tables = {name: str(base.rows(name)) for name in ("Tasks", "Schedule", "Reviews", "Audit")}
    assert "Send a photo" in tables["Tasks"] and base.rows("Reviews") and base.rows("Audit")
    assert "zebra" not in str(tables) and "Send a photo" not in tables["Audit"]


def test_sync_slows_and_says_so_then_stops_while_messages_go_on(owner, feishu, base):
    owner.desk.count("feishu_calls", 7_000)
    synced(owner, base)
    assert "slowed sync" in told(owner)[0]
    owner.put(Task(title="Late", kind="waiting"))
    later(owner, 5)
    assert len(base.rows("Tasks")) == 1
    owner.desk.count("feishu_calls", 2_000)
    later(owner, 120)
    assert any("kept for messages" in text for text in feishu.messages.texts)


def test_a_larger_budget_buys_prompt_sync(owner, base):
    owner("config", "set", "feishu.monthly_calls", 1_000_000)
    task, record_id = synced(owner, base)
    base.edit("Tasks", record_id, {"Note": "soon"})
    later(owner, 1)
    assert stored(owner, task).note == "soon"


def test_tables_are_read_whole_daily_until_an_edit_has_raised_a_revision(owner, feishu, base):
    def whole_reads(day):
        feishu.calls.clear()
        later(owner.at(f"2027-01-{day}T09:00"))
        return feishu.calls["search_records"]

    _, record_id = synced(owner, base)
    assert whole_reads(13) == 7
    base.edit("Tasks", record_id, {"Note": "mine"})
    later(owner)
    assert (whole_reads(14), whole_reads(18)) == (0, 7)
