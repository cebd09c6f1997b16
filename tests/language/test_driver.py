"""The contract of message rules, on rules made for the purpose."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from pea.language.messages.driver import read
from pea.language.messages.rule import rule
from pea.language.messages.types import MessageContext, Referent, intent

NOW = datetime(2027, 1, 12, 10, tzinfo=ZoneInfo("Asia/Shanghai"))
RECORDS = (
    Referent("a", "年度预算"),
    Referent("b", "部门预算"),
    Referent("c", "renew passport"),
    Referent("d", "站会", "block", True, NOW.replace(day=13, hour=9)),
    Referent("p", "赵敏", "person", aliases=("Min",)),
)


@rule("[把] <record> 删掉", "(drop|don't need) <record>")
def drop(said):
    return intent("drop", "task drop", task=said.record().id)


@rule("[<when>] 提醒我 <title>", "remind me [<when>] to <title> [<when>]")
def remind(said):
    at = said.phrase()
    return at and intent("remind", "task add", title=said["title"], remind_at=at.value)


@rule("(让|ask) <name> [to] <action> [(hurry: asap)]")
def ask(said):
    urgent = "P1" if "hurry" in said else None
    person = said.record("name").title
    return intent("waiting", "task add", title=said["action"], person=person, priority=urgent)


@rule("<action>", guess=True)
def bare(said):
    return intent("capture", "task add", title=said["action"])


@pytest.fixture
def reading(owner):
    context = MessageContext(NOW, owner.desk.settings.workdays, RECORDS)
    return lambda text: read(text, context, [drop, remind, ask, bare])


def arguments(reading):
    return [call.arguments for each in reading.intents for call in each.calls]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("帮我把年度预算删掉吧", [{"task": "a"}]),
        ("ok, dont need the passport thing", [{"task": "c"}]),
        ("can you drop the passport?", [{"task": "c"}]),
        ("把明天的站会删掉，部门预算删掉", [{"task": "d"}, {"task": "b"}]),
        ("让赵敏出校招方案", [{"title": "出校招方案", "person": "赵敏"}]),
        ("ask min to send it asap", [{"title": "send it", "person": "赵敏", "priority": "P1"}]),
        (
            "remind me tomorrow to drop the passport at 3pm",
            [{"title": "drop the passport", "remind_at": "2027-01-13T15:00:00+08:00"}],
        ),
    ],
)
def test_one_reading_of_every_word_is_carried_out(reading, text, meant):
    assert arguments(reading(text)) == meant and not reading(text).needs_model


@pytest.mark.parametrize(
    ("text", "offered"),
    [
        ("把预算删掉", [{"task": "a"}, {"task": "b"}]),
        ("年度预算删掉，开玩笑的", [{"task": "a"}, {"title": "年度预算删掉，开玩笑的"}]),
        ("drop the passport?", [{"title": "drop the passport?"}]),
        ("别把年度预算删掉", [{"title": "别把年度预算删掉"}, {"text": "别把年度预算删掉"}]),
        ("buy milk", [{"title": "buy milk"}]),
    ],
)
def test_anything_else_is_one_question_with_the_likely_readings(reading, text, offered):
    (question,) = reading(text).questions
    assert not reading(text).intents and reading(text).needs_model
    assert [each.intent.calls[0].arguments for each in question.choices] == offered
