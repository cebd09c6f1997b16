import json
import tempfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pea.core.errors import PeaError
from pea.core.records import Task
from pea.features.transfer.exporting import export
from pea.features.transfer.typed_tasks import typed_rows
from testkit.owner import Owner

CLEAN = "title,due,minutes,priority\n写预算,2027-01-15,90,P1\nCall Ann,2027-02-03,30,P2\n"
WANTED = [("写预算", "2027-01-15", 90, "P1"), ("Call Ann", "2027-02-03", 30, "P2")]


def tasks(owner):
    return [(t.title, t.due and str(t.due), t.minutes, t.priority) for t in owner.rows(Task)]


def saved(tmp_path, text, name="tasks.csv", encoding="utf-8"):
    (tmp_path / name).write_bytes(text.encode(encoding))
    return tmp_path / name


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "sep=;\n" + CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t"),
        "My tasks, January,,\n\n" + CLEAN.replace("\n", "\n,,,\n"),
        "任务清单\n任务，截止日期，时长（小时），优先级\n"
        "写预算，2027年1月15日，1.5，高\nCall Ann，2027/2/3，0.5，中",
        'TASK, Due Date, Estimate, PRIORITY\n"写预算", 15.01.2027, 1h30, p1\n'
        "Call Ann, 03.02.2027, 0:30,",
        "Task,Due,Minutes,Priority\n写预算,1/15/27 0:00,90.0,High\nCall Ann,3-Feb-27,30,Normal",
        CLEAN + "Total,,120,\n",
        f"```csv\n{CLEAN}```\n",
        CLEAN.replace(" ", "\xa0").replace(",90,", ",9.0E+01,"),
        "|" + CLEAN.replace(",", "|").replace("\n", "|\n|").replace("y|", "y|\n|---|"),
    ],
)
def test_a_table_as_people_save_it_reads_like_a_clean_one(owner, tmp_path, text):
    owner("import", saved(tmp_path, text))
    assert tasks(owner) == WANTED


def test_a_placeholder_goes_into_the_note_and_a_point_may_set_off_thousands(owner, tmp_path):
    owner("import", saved(tmp_path, "title;due;minutes\nA;待定;1.200\nTotal;2027-01-20;-"))
    assert tasks(owner) == [("A", None, 1200, "P2"), ("Total", "2027-01-20", None, "P2")]
    assert [task.note for task in owner.rows(Task)] == ["due: 待定", "minutes: -"]


def test_a_listed_task_keeps_the_time_words_that_describe_it(owner, tmp_path):
    lines = "１、整理12月账单；\n准备周五汇报材料，1天\nprep a 10 min talk by Friday, for Ann"
    owner("import", saved(tmp_path, lines, "list.txt"))
    assert tasks(owner) == [
        ("整理12月账单", None, None, "P2"),
        ("准备周五汇报材料", "2027-01-15", 480, "P2"),
        ("prep a 10 min talk, for Ann", "2027-01-15", None, "P2"),
    ]


def test_another_encoding_is_asked_for_by_name(owner, tmp_path):
    file = saved(tmp_path, CLEAN, encoding="gb18030")
    assert "--encoding gb18030" in owner.error("import", file)["hint"]
    owner("import", file, "--encoding", "gb18030")
    assert tasks(owner) == WANTED


@pytest.mark.parametrize(
    "row",
    ["Bad,2027-02-30,,", "Bad,03/04/2027,,", "Bad,,soon,", ",2027-02-01,,", "Bad,,,,x", '"Bad,,,'],
)
def test_a_bad_row_is_named_by_line_and_nothing_is_imported(owner, tmp_path, row):
    assert owner.error("import", saved(tmp_path, CLEAN + row))["message"].startswith("Line 4: ")
    assert tasks(owner) == []


def test_a_list_a_dry_run_a_second_import_and_undo(owner, tmp_path):
    file = saved(tmp_path, "本周：\n1. 周五前写预算 2小时\n\n- [ ] Call Ann\n", "list.txt")
    assert owner("import", file, "--dry-run")["added"] == 2 and tasks(owner) == []
    owner("import", file)
    assert owner("import", file)["added"] == 0
    assert tasks(owner) == [("写预算", "2027-01-15", 120, "P2"), ("Call Ann", None, None, "P2")]
    owner("undo")
    assert tasks(owner) == []


def test_a_formula_stays_text_in_a_csv_and_comes_back_as_it_was(owner, tmp_path):
    owner.put(Task(id="a", title="=SUM(A1)"), Task(title="'quoted", depends_on=("a",), deep=True))
    owner("export", "--output", tmp_path / "out.csv")
    assert ",'=SUM(A1)," in (tmp_path / "out.csv").read_text(encoding="utf-8")
    with Owner(tmp_path / "other") as other:
        other("import", tmp_path / "out.csv")
        assert [t.changed(source=None) for t in other.rows(Task)] == owner.rows(Task)


@pytest.mark.parametrize(
    ("document", "code"),
    [
        ('{"format": 2}', "newer_format"),
        ('{"format": null}', "not_an_export"),
        ('{"tasks": [', "broken_json"),
        ('{"taks": []}', "unknown_table"),
        ('{"tasks": [{"title": "A", "due": "2027-02-30"}]}', "bad_row"),
        ('{"tasks": [{"title": "A", "due": "8999-12-31T23:59-08:00"}]}', "bad_row"),
        ('{"tasks": [{"id": "a", "title": "A", "depends_on": ["a"]}]}', "cycle"),
    ],
)
def test_a_bad_export_is_refused(owner, tmp_path, document, code):
    assert owner.error("import", saved(tmp_path, document, "data.json"))["code"] == code
    assert tasks(owner) == []


any_task = st.builds(
    Task,
    title=st.text(min_size=1).map("x{}x".format),
    note=st.none() | st.text(),
    minutes=st.none() | st.integers(0, 600),
    due=st.sampled_from([None, "2027-01-14", "2027-01-14T15:00+09:00"]),
    status=st.sampled_from(["open", "done"]),
)


@settings(max_examples=15)
@given(st.lists(any_task, max_size=4))
def test_export_then_import_is_lossless(records):
    with (
        tempfile.TemporaryDirectory() as name,
        Owner(Path(name, "a")) as one,
        Owner(Path(name, "b")) as two,
    ):
        one.put(*records)
        before = export(one.desk)
        one("export", "--output", file := Path(name, "data.json"))
        assert json.loads(file.read_bytes()) == before
        two.at("2027-02-01T09:00")("import", file)
        after = export(two.desk)
        audit = before.pop("assistant_actions")
        assert after.pop("assistant_actions")[: len(audit)] == audit and after == before


@settings(max_examples=200)
@given(
    text=st.text() | st.text('0123456789/-.:,"\n[]年月日hm ', max_size=30), is_table=st.booleans()
)
def test_the_readers_give_rows_or_a_clear_error_on_any_text(owner, text, is_table):
    for header in ("", "title,due\nA,", "title,minutes\nA,", "title,depends_on\nA,"):
        with suppress(PeaError):
            assert typed_rows(owner.desk, header + text, is_table=is_table)


def test_our_own_csv_imports_as_no_change(owner, tmp_path):
    owner("task", "add", "slides", "--due", "Friday")
    owner("export", "--output", tmp_path / "tasks.csv")
    assert owner("import", tmp_path / "tasks.csv")["unchanged"] == 1
