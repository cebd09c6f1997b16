import pytest

from pea.core.records import Note, Person, Task


def titles(tasks):
    return [task["title"] for task in tasks]


def test_a_name_is_enough_and_an_address_joins_it(owner):
    assert owner("people", "add", "李娜")["person"]["address"] is None
    owner("people", "add", "lina@example.com", "--name", "李娜")
    assert [(each.name, each.address) for each in owner.rows(Person)] == [
        ("李娜", "lina@example.com")
    ]
    for text in ("lina@", "example.com", "a@example.com, b@example.com", "?"):
        assert owner.error("people", "add", text)["code"] == "bad_address"


def test_every_spelling_leads_to_one_page(owner):
    also = ("--also", "王总", "--also", "JG@example.com", "--feishu-id", "ou_7")
    owner("people", "add", "王建国", *also)
    owner("delegate", "报价", "王总")
    owner("delegate", "合同", "ou_7")
    owner("task", "add", "批预算", "--person", "jg@example.com")
    owner("event", "add", "跟王总对账", "2027-01-13T10:00")
    owner("note", "add", "王总不吃香菜")
    for spelling in ("王建国", "@王总", "jg@example.com", "ou_7"):
        page = owner("people", "show", spelling)
        assert titles(page["owes"]) == ["报价", "合同"] and titles(page["promised"]) == ["批预算"]
        assert titles(page["meetings"]) == ["跟王总对账"] and len(page["notes"]) == 1
    assert [each["person"] for each in owner("people", "show")["owes"]] == ["王建国"]


def test_two_of_one_name_are_asked_about_and_keep_their_own_work(owner):
    owner("delegate", "合同", "张伟")
    owner("people", "add", "张伟", "--new", "--role", "财务")
    assert owner.error("delegate", "报表", "张伟")["code"] == "ambiguous_person"
    assert "张伟 (财务)" in owner("say", "让张伟周五前出报表")["reply"]
    assert len(owner.rows(Task)) == 1
    owner("say", "2")
    assert titles(owner("people", "show", "财务张伟")["owes"]) == ["出报表"]
    assert titles(owner("people", "show", "张伟 (1)")["owes"]) == ["合同"]


def test_two_addresses_with_one_name_stay_two_people(owner):
    for address in ("a@example.com", "b@example.com"):
        owner("people", "add", address, "--name", "Li")
    assert len(owner.rows(Person)) == 2


def test_two_records_become_one_only_when_the_owner_says_so(owner):
    owner("delegate", "报价", "王总")
    owner("delegate", "合同", "王建国")
    assert owner.error("people", "add", "王建国", "--also", "王总")["code"] == "spelling_taken"
    owner("say", "王总就是王建国")
    assert len(owner.rows(Person)) == 1 and len(owner("people", "show", "王总")["owes"]) == 2
    owner("undo")
    assert len(owner.rows(Person)) == 2 and len(owner("people", "show", "王总")["owes"]) == 1


def test_a_renamed_person_keeps_their_work(owner):
    owner("people", "add", "p@example.com", "--name", "Pria")
    owner("delegate", "cap table", "Pria")
    owner("people", "add", "p@example.com", "--name", "Priya")
    assert titles(owner("people", "show", "Priya")["owes"]) == ["cap table"]


def test_a_note_is_linked_to_what_it_names_and_relinked_when_corrected(owner):
    for name in ("Ann", "Marcus"):
        owner("people", "add", name)
    task = owner("task", "add", "board deck")
    note = owner("note", "add", "Marcus is planning the board deck")
    assert (note["people"], note["links"]) == (["Marcus"], [f"tasks:{task['id']}"])
    note = owner("note", "edit", "planning", "Ann", "--instead-of", "Marcus")
    assert (note["text"], note["people"]) == ("Ann is planning the board deck", ["Ann"])


def test_notes_are_forgotten_undone_exported_and_restored(owner, tmp_path):
    owner("note", "add", "车位是B2-117")
    owner("note", "add", "车位费每月800")
    assert owner.error("note", "forget", "车位")["code"] == "ambiguous_note"
    owner("export", "--output", tmp_path / "all.json")
    owner("backup")
    for bring_back in (["undo"], ["import", tmp_path / "all.json"], ["restore"]):
        owner("note", "forget", "B2-117")
        assert len(owner("note", "list")["notes"]) == 1
        assert (
            owner.spawn(*bring_back).communicate()[0] and len(owner("note", "list")["notes"]) == 2
        )


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("记住我的车位是B2-117", ["我的车位是B2-117"]),
        ("记个笔记，赵敏以前在菜鸟干过五年", ["赵敏以前在菜鸟干过五年"]),
        ("帮我记着 纸箱的单价是1.85元", ["纸箱的单价是1.85元"]),
        ("记住我的邮件都要先给我看", []),
    ],
)
def test_a_fact_is_kept_as_a_note_and_a_wish_is_not(owner, text, kept):
    owner("say", text)
    assert [note.text for note in owner.rows(Note)] == kept


def test_a_password_is_no_note(owner):
    assert owner.error("note", "add", "password: hunter2hunter2")["code"] == "secret_in_note"
    assert not owner.rows(Note)
