import json
from datetime import datetime

import openpyxl
import pytest

from pea.core import limits
from pea.core.records import Goal, Note, Task
from pea.features.transfer import importing, merging
from testkit.owner import Owner

TICKTICK = """"Date: 2027-01-12+0000"
"Status:
0 Normal"
List Name,Title,Kind,Content,Start Date,Due Date,Reminder,Repeat,Priority,Status,Timezone,Is All Day
工作,交周报,TEXT,,,2027-01-14T16:00:00+0000,P0DT9H0M0S,FREQ=WEEKLY;INTERVAL=1,5,0,Asia/Shanghai,true
工作,订机票,TEXT,,,,,,0,2,Asia/Shanghai,
工作,门禁,NOTE,找前台,,,,,0,0,Asia/Shanghai,
"""
TODOIST = """TYPE,CONTENT,PRIORITY,INDENT,AUTHOR,RESPONSIBLE,DATE,DEADLINE
meta,view_style=list,,,,,,
task,Lease,1,1,Me (1),Tom (2),Jan 13,Jan 20
note,Ring first,,,,,,
task,Plants,4,1,Me (1),,every! 3 days,
task,Taxes,4,1,Me (1),,Dec 28,
"""
TASKWARRIOR = "\n".join(
    json.dumps({"uuid": uuid, "description": title, "status": status} | more)
    for uuid, title, status, more in [
        ("r", "Rent", "recurring", {"recur": "monthly", "due": "20261130T160000Z"}),
        ("a", "Rent", "pending", {"recur": "monthly", "due": "20261231T160000Z", "parent": "r"}),
        ("b", "Old", "deleted", {"depends": "a,gone"}),
    ]
)
OBSIDIAN = """---
tags: work
---
We met on Monday.
- [/] Call [[People/Ann|Ann]] about Friday ⏫ 🔁 every week 📅 2027-01-14
- [x] Pay ✅ 2027-01-05
    - [ ] Draft [due:: 2027-01-20]
"""
OFFICE = """2027年重点工作
序号,事项,工作内容,责任人,计划完成时间,完成时间,进度
1,预算,写完初稿,张三、李四,12月28日,,80%
2,订机票,,王总,1月5日,1月4日,
3,年会,,,待定,,已联系场地
4,,,,,,
"""
FILES = {
    "ticktick.csv": (
        TICKTICK,
        [("交周报", "open", "2027-01-15", "FREQ=WEEKLY;BYDAY=FR"), ("订机票", "done", None, None)],
    ),
    "todoist.csv": (
        TODOIST,
        [
            ("Lease", "open", "2027-01-20", "Tom"),
            ("Plants", "open", "2027-01-12", 3),
            ("Taxes", "open", "2026-12-28", None),
        ],
    ),
    "task.json": (
        TASKWARRIOR,
        [
            ("Rent", "open", "2027-01-01", "FREQ=MONTHLY;BYMONTHDAY=1"),
            ("Old", "dropped", None, None),
        ],
    ),
    "note.md": (
        OBSIDIAN,
        [
            ("Call Ann about Friday", "doing", "2027-01-14", "FREQ=WEEKLY;BYDAY=TH"),
            ("Pay", "done", None, None),
            ("Draft", "open", "2027-01-20", None),
        ],
    ),
    "office.csv": (
        OFFICE,
        [
            ("预算", "doing", "2026-12-28", "张三"),
            ("订机票", "done", "2027-01-05", None),
            ("年会", "open", None, None),
        ],
    ),
    "list.txt": ("12月28日前交总结", [("交总结", "open", "2026-12-28", None)]),
}


def tasks(owner):
    """The last is who is waited for, or how it repeats."""
    return [
        (
            task.title,
            task.status,
            task.due and str(task.due),
            task.person
            if task.kind == "waiting"
            else (task.rrule or "").replace(";INTERVAL=1", "") or task.repeat_after_days,
        )
        for task in owner.rows(Task)
    ]


def saved(tmp_path, name, text):
    (tmp_path / name).write_text(text, encoding="utf-8")
    return tmp_path / name


@pytest.mark.parametrize("name", FILES)
def test_each_kind_of_file_is_previewed_read_harmless_twice_and_undone(owner, tmp_path, name):
    text, wanted = FILES[name]
    file = saved(tmp_path, name, text)
    owner("config", "set", "owner_names", "王总")
    assert wanted[0][0] in owner.text("import", file, "--dry-run") and not tasks(owner)
    added = owner("import", file)["added"]
    assert tasks(owner) == wanted
    assert owner.at("2027-01-13T10:00")("import", file)["unchanged"] == added
    owner("undo")
    assert not (owner.rows(Task) or owner.rows(Note))


def test_a_second_import_keeps_what_was_done_here_and_brings_what_was_done_there(owner, tmp_path):
    sheet = "task,due,status\nA,2027-01-15,todo\nB,2027-01-15,todo\nC,2027-01-15,{}\n"
    owner("import", saved(tmp_path, "a.csv", sheet.format("todo")))
    owner("task", "finish", "A")
    owner("task", "edit", "B", "--due", "2027-01-22")
    owner("import", saved(tmp_path, "a.csv", sheet.format("done")))
    assert [each[1:3] for each in tasks(owner)] == [
        ("done", "2027-01-15"),
        ("open", "2027-01-22"),
        ("done", "2027-01-15"),
    ]


def test_a_workbook_is_read_with_its_dates_merged_cells_and_sheets(owner, tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Read me first"])
    sheet = book.create_sheet("Q1")
    sheet.append(["Action", "Owner", "Due date", "Progress"])
    sheet.append(["Budget", "Tom", datetime.fromisoformat("2027-01-15"), 0.5])
    sheet.append(["Flights", None, None, 1])
    sheet.merge_cells("B2:B3")
    book.save(tmp_path / "a.xlsx")
    owner("import", tmp_path / "a.xlsx")
    assert tasks(owner) == [
        ("Budget", "doing", "2027-01-15", "Tom"),
        ("Flights", "done", None, "Tom"),
    ]
    assert owner.error("import", saved(tmp_path, "b.xlsx", "a,b"))["code"] == "broken_workbook"


@pytest.mark.parametrize("table", ["goals", "schedule_blocks", "assistant_actions"])
def test_the_csv_of_another_table_is_refused_by_name(owner, tmp_path, table):
    owner.put(Goal(title="Grow"))
    owner("export", "--table", table, "--output", tmp_path / "a.csv")
    assert f"the table {table}" in owner.error("import", tmp_path / "a.csv")["message"]


def test_our_export_imports_past_every_limit_and_is_undone(owner, tmp_path, monkeypatch):
    owner.put(*(Task(title=f"任务{number}", status="done") for number in range(30)))
    owner("export", "--output", file := tmp_path / "all.json")
    monkeypatch.setattr(limits, "IMPORT_BYTES", 1_000)
    monkeypatch.setattr(limits, "IMPORT_ROWS", 5)
    monkeypatch.setattr(importing, "_CHUNK_BYTES", 97)
    monkeypatch.setattr(merging, "_CHANGES_HELD", 3)
    with Owner(tmp_path / "other") as other:
        other("import", file)
        assert other.rows(Task) == owner.rows(Task)
        other("undo")
        assert not other.rows(Task)
