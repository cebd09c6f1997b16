import json
from datetime import date

import pytest

from pea.core.messages import Call, Input, button, message, pack, together, unpack
from pea.core.records import Task
from pea.features.feishu.bot import clicks, incoming
from pea.features.feishu.bot.answering import Answering
from testkit.standins.feishu import OWNER, cards
from testkit.standins.phone import queue


def say(owner, feishu, text):
    incoming.from_history(owner.desk, feishu.messages.write(text))
    Answering(owner.desk).step()
    return last_card(feishu)


def last_card(feishu):
    return json.loads(feishu.messages.sent[-1]["body"]["content"])


def use(owner, card, name, **chosen):
    """Use the control with that tag or label. Returns the card after it, or the toast."""
    controls = cards.tagged(card, "button", *cards.FIELDS)
    node = next(e for e in controls if name in (e["tag"], e.get("text", {}).get("content")))
    action = {"tag": node["tag"], "value": node["behaviors"][0]["value"], **chosen}
    answer = clicks.click(owner.desk, {"operator": {"open_id": OWNER}, "action": action}).answer
    if "card" not in answer:
        return answer["toast"]["content"]
    cards.validate(answer["card"]["data"])
    return answer["card"]["data"]


def label(text):
    return message("common.verbatim", text=text)


@pytest.fixture
def checklist(owner, feishu):
    ids = {title: owner("task", "add", title)["id"] for title in ("Quote", "Budget", "Slides")}
    ticks = [button(label(title), "task finish", task=ids[title]).as_tick() for title in ids]
    queue(owner, "Which are done?", "P0", buttons=ticks)
    owner("tick", "--only", "reminders")
    return last_card(feishu)


def done(owner):
    return {each.title for each in owner.rows(Task, "status = 'done'")}


def test_ticked_lines_are_one_change_and_the_rest_stay_on_the_card(owner, checklist):
    assert use(owner, checklist, "Confirm ticked", form_value={}) == "Nothing was chosen."
    ticked = {"tick0": True, "tick1": False, "tick2": "true"}
    after = use(owner, checklist, "Confirm ticked", form_value=ticked)
    assert done(owner) == {"Quote", "Slides"}
    assert [each["text"]["content"][3:] for each in cards.tagged(after, "checker")] == ["Budget"]
    owner("undo")
    assert not done(owner)


@pytest.mark.parametrize(
    ("typed", "titles"),
    [
        ("1 3", {"Quote", "Slides"}),
        ("１、２", {"Quote", "Budget"}),
        ("all but 2", {"Quote", "Slides"}),
        ("除了1和3", {"Budget"}),
        ("全部", {"Quote", "Budget", "Slides"}),
        ("1 4", set()),
        ("all?", set()),
    ],
)
def test_ticks_can_be_typed(owner, checklist, typed, titles):
    owner("say", typed)
    assert done(owner) == titles


def test_ticks_of_one_command_become_one_call():
    ticks = [button(label("x"), "take", of="m", lines=[n]).as_tick(ticked=True) for n in (1, 3)]
    told = label("y").offering(*ticks)
    assert unpack(json.loads(json.dumps(pack(told)))) == told
    assert together(ticks).calls == (Call("take", {"of": "m", "lines": [1, 3]}),)


def test_a_receipt_opens_a_form_that_changes_only_what_was_touched(owner, feishu):
    receipt = say(owner, feishu, "I need to send the quote by Friday, 2 hours")
    assert not cards.tagged(receipt, "form")
    form = use(owner, receipt, "Correct")
    assert cards.tagged(form, "date_picker")[0]["initial_date"] == "2027-01-15"
    untouched = {"in_title": "send the quote", "in_due": "2027-01-15 +0800", "in_minutes": None}
    assert use(owner, form, "Save", form_value=untouched) == "Nothing was chosen."
    owner("task", "edit", "quote", "--title", "Send the offer")
    use(owner, form, "Save", form_value=untouched | {"in_due": "2027-01-18 +0800"})
    (task,) = owner.rows(Task)
    assert (task.title, task.due, task.minutes) == ("Send the offer", date(2027, 1, 18), 120)


@pytest.mark.parametrize("typed", ["Due: next Monday, length: 45", "截止：下周一；用时：45分钟"])
def test_the_form_can_be_typed(owner, typed):
    owner("say", "I need to send the quote by Friday, 2 hours")
    owner("say", typed)
    assert [(each.due, each.minutes) for each in owner.rows(Task)] == [(date(2027, 1, 18), 45)]


def test_a_question_about_a_time_has_a_picker(owner, feishu):
    question = say(owner, feishu, "remind me to call Li")
    use(owner, question, "picker_datetime", option="2027-01-13 09:30 +0800")
    (task,) = owner.rows(Task)
    assert task.remind_at.astimezone(owner.desk.zone).isoformat() == "2027-01-13T09:30:00+08:00"


def test_a_picker_that_is_typed_by_number_asks_for_its_time(owner, feishu):
    task = owner("task", "add", "Quote")["id"]
    later = button(label("Later"), "task edit", task=task).asking(Input("due", label("Due"), "day"))
    queue(owner, "Quote", "P0", buttons=[later])
    owner("tick", "--only", "reminders")
    assert owner("say", "1")["asked"]
    owner("say", "Friday")
    assert owner.rows(Task)[0].due == date(2027, 1, 15)
