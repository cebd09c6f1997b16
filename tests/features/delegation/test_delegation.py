import pytest

from pea.core.records import Block, Note, Task
from pea.features.delegation.due import due_by_person
from pea.render.text import renderer


@pytest.fixture
def office(owner):
    owner("task", "add", "招聘计划", "--minutes", "120", "--due", "2027-01-22")
    owner("task", "add", "board deck", "--minutes", "60", "--due", "Friday", "--person", "Chen")
    owner("delegate", "data room", "Priya", "--due", "Friday")
    owner("delegate", "顺丰合同", "张伟", "--due", "2027-01-20")
    return owner


def rows(owner):
    tasks = owner.rows(Task)
    return {(t.title, t.kind, t.person, t.due and str(t.due), t.is_open) for t in tasks}


def booked(owner, title):
    return owner.rows(Block, "title = ? AND status = 'planned'", title)


def test_work_is_handed_over_passed_on_and_taken_back(office):
    office("block", "edit", "招聘计划", "--start", "2027-01-13T15:00")
    office("delegate", "招聘计划", "赵敏")
    assert ("招聘计划", "waiting", "赵敏", "2027-01-22", True) in rows(office)
    assert not booked(office, "招聘计划")
    assert "from 赵敏 to 李娜" in office("delegate", "招聘计划", "李娜")["reply"]
    office("delegate", "招聘计划", "me")
    assert ("招聘计划", "task", None, "2027-01-22", True) in rows(office)
    assert sum(block.minutes for block in booked(office, "招聘计划")) == 120


def test_progress_on_a_wait_does_not_make_it_the_owners_work(office):
    office("task", "progress", "data room", "--note", "Half of it is up")
    (wait,) = office.rows(Task, "title = 'data room'")
    assert (wait.kind, wait.status) == ("waiting", "open")


def test_part_of_a_title_is_asked_about(office):
    assert office.error("delegate", "deck", "Tom")["code"] == "same_or_new"
    assert office("delegate", "deck", "Tom", "--new")["title"] == "deck"


@pytest.mark.parametrize(
    ("text", "row"),
    [
        ("招聘计划交给赵敏，周五前给我", ("招聘计划", "waiting", "赵敏", "2027-01-15", True)),
        ("华南仓盘点交给老周 下周三要", ("华南仓盘点", "waiting", "老周", "2027-01-20", True)),
        ("安排老周1月29日前完成整改", ("完成整改", "waiting", "老周", "2027-01-29", True)),
        ("让孙悦出个报价单", ("出个报价单", "waiting", "孙悦", None, True)),
        ("顺丰合同张伟已经搞定了", ("顺丰合同", "waiting", "张伟", "2027-01-20", False)),
        ("张伟说顺丰合同要延到25号", ("顺丰合同", "waiting", "张伟", "2027-01-25", True)),
        ("答应陈总周五给预算", ("预算", "task", "陈总", "2027-01-15", True)),
        ("ask Tom for the quote by Friday", ("quote", "waiting", "Tom", "2027-01-15", True)),
        ("give Priya until Monday", ("data room", "waiting", "Priya", "2027-01-18", True)),
        ("take back the data room", ("data room", "task", None, "2027-01-15", True)),
    ],
)
def test_a_message_changes_one_row(office, text, row):
    before = rows(office)
    office("say", text)
    assert rows(office) - before == {row}


def test_news_questions_and_denials_close_and_hand_over_nothing(office):
    before = rows(office)
    for text in (
        "张伟说顺丰合同快好了",
        "招聘计划别交给赵敏",
        "招聘计划交给赵敏吗",
        "请陈总周五看演出",
        "李娜把顺丰合同发我了",
        "Priya hasn't delivered the data room",
        "hand the board deck to Chen",
        "ask Tom for advice",
    ):
        office("say", text)
        assert rows(office) == before and not office.rows(Note), text
    assert "快好了" in office.text("people", "show", "张伟")


def test_what_is_due_is_grouped_with_three_choices(office):
    office("delegate", "cap table", "priya", "--due", "Thursday")
    office("delegate", "KYC", "Priya", "--due", "2027-02-01")
    (due,) = due_by_person(office.at("2027-01-15T08:00").desk)
    assert renderer(office.desk).body(due.line) == "Priya: cap table (1 day late), data room"
    chase, wait, done = due.choices
    assert [call.command for call in wait.calls] == ["task defer"] * 2
    assert "Which of these" in office.text("people", "show", "Priya", "--received")
    assert done.calls[0].arguments["received"]
    text = office("people", "chase", chase.calls[0].arguments["name"])["text"]
    assert all(title in text for title in ("cap table (was due", "data room", "KYC"))


def test_a_moved_promise_says_whom_to_tell_and_offers_the_words(office):
    assert "Chen" not in office("task", "defer", "招聘计划", "2027-01-25")["reply"]
    assert (
        "Chen, who should hear" in office("task", "edit", "board deck", "--due", "Monday")["reply"]
    )
    assert "Would Mon 18 Jan work" in office("people", "tell", "board deck")["text"]
    assert "should hear" not in office("undo")["reply"]


def test_a_promise_at_risk_is_told_once(office):
    assert "Best to tell them" in office("task", "edit", "board deck", "--minutes", "3000")["reply"]
    assert "Best to tell" not in office("task", "add", "other")["reply"]


def test_a_promise_outlives_being_handed_on(office):
    assert "to Chen" in office("delegate", "board deck", "Tom", "--due", "Monday")["reply"]
    (promise,) = office("people", "show", "Chen")["promised"]
    assert promise["due"] == "2027-01-15"
    office("delegate", "board deck", "me")
    assert ("board deck", "task", "Chen", "2027-01-15", True) in rows(office)
    office("delegate", "board deck", "Tom")
    assert "pass it on" in office("task", "finish", "board deck")["reply"]
