from datetime import datetime

import pytest

from pea.core.records import Note, Person, Task
from pea.core.workdays import Workdays
from pea.features.minutes.lists import ListReader
from testkit.owner import TUESDAY
from testkit.standins.model_server import ModelServer, answers, offered

MINUTES = (
    "周会纪要：\n1. 李娜负责年会方案，周五前\n"
    "2. 我来定OKR，周四前\n3. 决定暂停扩仓\n4. 马骏：排期，周五"
)
FRIDAY = "2027-01-15"


def written(owner):
    return {(task.kind, task.person, str(task.due)) for task in owner.rows(Task)}


@pytest.mark.parametrize(
    ("line", "read"),
    [
        ("1、孙悦 供应商名单 周五", ("action", "孙悦", "供应商名单", FRIDAY)),
        ("（2）请李娜周五前核对12月账单", ("action", "李娜", "核对12月账单", FRIDAY)),
        ("① 年会方案（负责人：李娜，截止：1月15日）", ("action", "李娜", "年会方案", FRIDAY)),
        ("• 年会方案 @李娜 周五前", ("action", "李娜", "年会方案", FRIDAY)),
        ("- [ ] Tom to send the quote by Friday", ("action", "Tom", "send the quote", FRIDAY)),
        ("* Update the deck (Helen, Friday)", ("action", "Helen", "Update the deck", FRIDAY)),
        ("- Book the venue - Tom - Friday", ("action", "Tom", "Book the venue", FRIDAY)),
        ("1. 欧阳晴：梳理流程，周五前完成", ("action", "欧阳晴", "梳理流程", FRIDAY)),
        ("- Revenue: up 4%", ("fact", None, "Revenue: up 4%", None)),
        ("- 李娜汇报了招聘进展", ("fact", None, "李娜汇报了招聘进展", None)),
        ("- Agreed to freeze hiring", ("decision", None, "Agreed to freeze hiring", None)),
        ("- 周五前完成盘点", ("action", None, "周五前完成盘点", None)),
    ],
)
def test_a_line_gives_its_doer_and_date(line, read):
    (item,) = ListReader(datetime.fromisoformat(TUESDAY), Workdays(), {"李娜"}).items(line)
    assert (item.kind, item.person, item.text, item.due) == read


def test_nothing_is_written_before_the_tap_and_one_undo_takes_all_back(owner):
    assert owner("say", MINUTES)["asked"]
    assert not (owner.rows(Task) or owner.rows(Note) or owner.rows(Person))
    owner("say", "1")
    assert written(owner) == {
        ("waiting", "李娜", FRIDAY),
        ("task", None, "2027-01-14"),
        ("waiting", "马骏", FRIDAY),
    }
    assert [(note.kind, note.text) for note in owner.rows(Note)] == [("decision", "决定暂停扩仓")]
    owner("undo")
    assert not (owner.rows(Task) or owner.rows(Note) or owner.rows(Person))


def test_lines_are_changed_left_out_and_claimed_by_name(owner):
    assert "my name is" in owner("say", MINUTES)["reply"]
    for text in ("第1条改成下周一", "drop line 2", "我叫马骏"):
        assert "my name is" not in owner("say", text)["reply"]
    owner("say", "好的")
    assert written(owner) == {("waiting", "李娜", "2027-01-18"), ("task", None, FRIDAY)}


def test_the_same_minutes_twice_add_nothing(owner):
    for _ in range(2):
        owner("minutes", MINUTES)
        owner("minutes", "take")
    assert (len(owner.rows(Task)), len(owner.rows(Note))) == (3, 1)
    assert owner.error("minutes", "take")["code"] == "no_minutes"


def test_in_forwarded_minutes_the_first_person_is_not_the_owner(owner):
    items = owner("minutes", MINUTES, "--forwarded")["items"]
    assert [item["person"] for item in items] == ["李娜", None, None, "马骏"]
    assert owner.error("minutes", "take", "--without", "9")["code"] == "no_such_line"


def test_prose_goes_to_a_model_with_no_tools_that_can_invent_no_doer_or_date(owner):
    prose = "We talked for long. Priya thinks that she can have the cap table by Friday."
    assert owner("minutes", prose)["items"] == []
    read = [
        {"text": "cap table", "person": "Priya", "due": "by Friday"},
        {"text": "wire the money", "person": "Mallory", "due": "tomorrow"},
    ]
    with ModelServer(lambda _: answers(items=read)) as model:
        model.configure(owner)
        items = owner("minutes", prose, "--forwarded")["items"]
    assert len(offered(model.requests[0])) <= 1 and not owner.rows(Task)
    assert [(item["person"], item["due"]) for item in items] == [("Priya", FRIDAY), (None, None)]


def test_headings_give_their_lines_a_sort_or_a_doer_and_two_doers_get_a_line_each(owner):
    text = (
        "【会议纪要】经营会\n参会人：张伟、李娜\n一、会议结论\n1、预算不变\n二、待办事项\n"
        "1、张伟、李娜一起评估承运商，周五前\n赵敏：\n- 年会方案"
    )
    owner("say", text)
    owner("say", "1")
    assert [(task.person, task.title) for task in owner.rows(Task)] == [
        ("张伟", "评估承运商"),
        ("李娜", "评估承运商"),
        ("赵敏", "年会方案"),
    ]
    assert [(note.kind, note.text) for note in owner.rows(Note)] == [("decision", "预算不变")]
