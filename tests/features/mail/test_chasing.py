from pea.core.records import Task
from pea.features.mail.records import Draft
from testkit.letters import arrive, letter


def test_a_chaser_by_mail_names_everything_and_stays_a_draft(owner, box, smtp):
    for title in ("cap table", "data room"):
        owner("delegate", title, "Priya")
    assert "Send by mail" not in owner.text("people", "chase", "Priya")
    owner("people", "add", "Priya", "--also", "priya@example.com")
    owner("say", "chase Priya")
    owner("say", "1")
    (draft,) = owner.rows(Draft)
    assert "cap table" in draft.body and "data room" in draft.body
    assert draft.recipient == "priya@example.com" and not smtp.received


def test_a_reply_with_no_file_leaves_delegated_work_open(owner):
    owner("people", "add", "lina@example.com", "--name", "李娜")
    owner("delegate", "测试报告", "李娜")
    arrive(owner, letter("Re: 测试报告"))
    assert owner.rows(Task)[0].is_open
