import pytest

from pea.core.records import Goal, Note, Task


def found(owner, words):
    return [each["text"] for each in owner("find", words)["results"]]


@pytest.fixture
def notes(owner):
    texts = (
        "陈总同意深圳仓3月启动，预算上限200万",
        "Sequoia wants margins above 32%",
        "Émile 的季度",
    )
    owner.put(*(Note(text=text) for text in texts))
    return texts


def test_every_kind_is_found_closed_ones_too(owner):
    owner.put(Task(title="深圳仓测算", status="done"), Goal(title="深圳仓盈利", status="dropped"))
    owner("event", "add", "评审", "2027-01-13T10:00", "--place", "深圳仓")
    owner("people", "add", "老顾", "--role", "深圳仓房东")
    owner("note", "add", "深圳仓有两层")
    kinds = [each["kind"] for each in owner("find", "深圳")["results"]]
    assert kinds == ["note", "person", "meeting", "task", "goal"]


def test_words_are_found_as_people_type_them(owner, notes):
    for words, index in [
        ("上限", 0),
        ("上限 深圳仓", 0),
        ("深圳仓的预算上限是多少？", 0),
        ("２００万", 0),
        ("what margin does SEQUOIA want", 1),
        ("32%", 1),
        ("émile", 2),
    ]:
        assert found(owner, words) == [notes[index]], words
    for words in ("北京办公室的预算", "quoia", "_", "' OR 1 --", "是什么"):
        assert found(owner, words) == [], words
    assert owner.error("find", " ")["code"] == "bad_search"


def test_a_near_match_says_that_it_is_one(owner, notes):
    assert owner.text("find", "深圳仓冷链预算上限").startswith("Nothing holds all of that")


def test_a_question_is_answered_with_the_note_and_its_date(owner):
    owner("say", "备忘：深圳仓预算上限200万")
    said = owner.at("2027-05-10T10:00")("say", "深圳仓预算上限是多少")
    assert "200万" in said["reply"] and "12 Jan" in said["reply"] and not said["asked"]
    assert not owner.rows(Task)


def test_something_to_do_is_no_note(owner):
    for text in ("记一下周五前交报告", "记一下，给陈总回电话", "note to self: buy milk"):
        owner("say", text)
    assert not owner.rows(Note)
