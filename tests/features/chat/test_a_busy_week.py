"""An executive's invented, model-labelled messages. It is Tuesday 12 January, 10:00."""

from datetime import date, datetime

import pytest

from pea.core.records import Block, Goal, Note, Person, Task
from pea.features.chat.message_context import message_rules
from pea.language.messages import driver
from pea.language.messages.matching import changes_nothing
from pea.language.messages.types import MessageContext, Referent
from tests.features.chat.test_rules import NOW, SCENE

WEEK = MessageContext(
    NOW,
    SCENE.workdays,
    (
        *(Referent(name, name, "person") for name in ("张伟", "李娜", "王强", "陈总")),
        Referent("plan", "写招聘计划", at=date(2027, 1, 15)),
        Referent("risks", "风险清单", "waiting", at=date(2027, 1, 13), person="王强"),
        Referent("review", "预算评审", "block", at=NOW.replace(day=14, hour=14)),
        Referent("weekly", "经营例会", "block", True, NOW.replace(day=18, hour=9)),
        Referent("one", "跟张伟1on1", "block", at=NOW.replace(day=13, hour=15)),
        Referent("missed", "跟王强过系统上线", "past_meeting"),
    ),
)


def read(text):
    return driver.read(text, WEEK, message_rules())


def at(day, hour, minute=0):
    return NOW.replace(day=day, hour=hour, minute=minute).isoformat()


def meetings(owner):
    rows = sorted(owner.rows(Block, "block_type = 'EVENT'"), key=lambda each: each.start)
    return [f"{e.start.astimezone(owner.desk.zone):%d %H:%M} {e.minutes} {e.title}" for e in rows]


@pytest.mark.parametrize(
    ("text", "command", "arguments"),
    [
        (
            "明天三点跟李娜开会，不对，四点",
            "event add",
            {"title": "跟李娜开会", "start": at(13, 16)},
        ),
        ("明晚7点见客户不对8点", "event add", {"start": at(13, 20)}),
        ("周四3点见客户，还是周五吧", "event add", {"start": at(15, 15)}),
        ("周四前写完周报，不对，周五", "task add", {"due": "2027-01-15"}),
        ("dentist tomorrow 3pm, no wait, 4pm", "event add", {"start": at(13, 16)}),
        ("周四两点固定跟李娜1on1", "event add", {"title": "跟李娜1on1", "repeat": "每周四两点"}),
        ("每周一三五十点晨会", "event add", {"start": at(13, 10)}),
        ("跟李娜周四三点的会", "event add", {"start": at(14, 15)}),
        ("明天10点去税务局", "event add", {"start": at(13, 10)}),
        ("周五3点给陈总汇报降本方案", "event add", {"start": at(15, 15)}),
        ("晚上跟老周吃饭，7点，在国贸", "event add", {"start": at(12, 19), "place": "国贸"}),
        (
            "put a dentist appointment in for Friday 3pm",
            "event add",
            {"title": "dentist appointment"},
        ),
        ("跟张伟明天三点的会改到四点", "block edit", {"block": "one", "start": at(13, 16)}),
        ("预算评审不开了，改周五", "block edit", {"block": "review", "start": at(15, 14)}),
        ("预算评审我不参加了", "block cancel", {"block": "review"}),
        ("跟王强过系统上线改到明天11点", "block edit", {"block": "missed", "start": at(13, 11)}),
        ("经营例会只要半小时", "block edit", {"block": "weekly", "minutes": 30}),
        ("经营例会上提一下消防", "meeting raise", {"topic": "消防"}),
        ("完成 招聘计划", "task finish", {"task": "plan"}),
        ("张伟周五前出盘点报告", "delegate", {"person": "张伟", "due": "2027-01-15"}),
        ("张伟去问下叉车报价，周四前回我", "delegate", {"task": "问下叉车报价"}),
        ("等张伟的叉车报价，他说周四给", "task add", {"title": "叉车报价", "due": "2027-01-14"}),
        ("王强说风险清单周五能出来", "task edit", {"task": "risks", "due": "2027-01-15"}),
        ("风险清单他还没给，周四再催", "task defer", {"task": "risks", "until": "2027-01-14"}),
        ("王强的清单发我了", "task finish", {"task": "risks"}),
        ("陈总让我周五前交一份竞品分析", "task add", {"title": "竞品分析", "person": "陈总"}),
        ("陈总要我周四前把招聘计划给他", "task edit", {"task": "plan", "due": "2027-01-14"}),
        (
            "I promised Marcus feedback on the deck by Thursday",
            "task add",
            {"title": "feedback on the deck", "person": "Marcus", "due": "2027-01-14"},
        ),
        ("供应商可以再降3个点，记一下", "note add", {"text": "供应商可以再降3个点"}),
        ("会上定了仓储成本降8%", "note add", {"kind": "decision"}),
        ("明早5点半叫我", "task add", {"title": "起床"}),
        ("我答应陈总的事还有哪些", "people show", {"name": "陈总"}),
    ],
)
def test_it_is_carried_out(text, command, arguments):
    reading = read(text)
    ((made,),) = (each.calls for each in reading.intents)
    assert not reading.questions
    assert made.command == command and arguments.items() <= made.arguments.items()


LOOK_ALIKES = """
让张伟周五前出方案不对让李娜出|提醒我明天9点买牛奶哦不买酸奶|明天3点见客户算了先不约
todo buy milk actually never mind|remind me at 5pm to call Tom no wait call Mia
下周一3点见客户，不对，周五|张伟周五前去上海|张伟明天给我过生日|陈总让我明天3点去他办公室
张伟管得太松|张伟是个好经理|今晚8点去年的账|张伟说心情明天会好|经营例会上问题很多
明天10点开会，11点面试，12点结束|明天9点见客户，10点面试，11点交周报|明天2点见客户，10点面试
会上定了张伟周五前交方案|完成招聘计划|跟张伟明天三点的会
"""


@pytest.mark.parametrize("text", LOOK_ALIKES.strip().replace("\n", "|").split("|"))
def test_it_changes_nothing(text):
    assert all(map(changes_nothing, read(text).intents))


def test_what_was_taken_back_is_no_button():
    (question,) = read("下周一3点见客户，不对，周五").questions
    assert "event add" not in {each.intent.calls[0].command for each in question.choices}


def test_the_name_of_a_task_after_finish_offers_to_finish_it():
    (question,) = read("完成招聘计划").questions
    assert question.choices[0].intent.calls[0].arguments == {"task": "plan"}


@pytest.mark.parametrize(
    "text",
    [
        "周四9点半见银行，2点面试，晚上7点跟老周吃饭",
        "周四：9点半见银行、2点面试、晚上7点跟老周吃饭",
        "周四的安排\n9点半 见银行\n2点 面试\n晚上7点 跟老周吃饭",
    ],
)
def test_a_day_that_is_named_once_holds_for_all_its_appointments(owner, text):
    assert not owner("say", text)["asked"]
    assert meetings(owner) == ["14 09:30 60 见银行", "14 14:00 60 面试", "14 19:00 60 跟老周吃饭"]


@pytest.mark.parametrize(
    ("answer", "booked"),
    [("6点半", "14 18:30 60"), ("7点到9点", "14 19:00 120"), ("周五晚上7点", "15 19:00 60")],
)
def test_a_typed_hour_is_on_the_day_that_was_asked_about(owner, answer, booked):
    owner("say", "周四晚上请团队吃饭")
    owner("say", answer)
    assert meetings(owner) == [f"{booked} 请团队吃饭"]


def test_a_meal_is_offered_at_mealtimes():
    (question,) = read("跟李娜周五吃饭").questions
    starts = (each.intent.calls[0].arguments.get("start") for each in question.choices)
    assert [datetime.fromisoformat(each).hour for each in starts if each] == [12, 18, 19]


def test_words_that_no_rule_reads_become_a_note_with_one_tap_and_are_found(owner):
    owner("say", "成都仓那边是孙磊 13800138000")
    owner("say", "存为笔记")
    assert len(owner.rows(Note)) == 1 and not owner.rows(Task)
    assert "13800138000" in owner("say", "孙磊电话多少")["reply"]


def test_a_list_of_errands_is_kept_with_one_tap(owner):
    owner("say", "买猫粮 交物业费 给妈打电话")
    owner("say", "1")
    assert {each.title for each in owner.rows(Task)} == {"买猫粮", "交物业费", "给妈打电话"}


def test_the_boss_and_the_team_are_introduced(owner):
    for text in ("我老板是陈总，陈建国", "我下面三个人：张伟、李娜、王强", "张伟管仓储"):
        owner("say", text)
    roles = {each.name: each.role for each in owner.rows(Person)}
    assert roles == {"陈总": "老板", "张伟": "管仓储", "李娜": None, "王强": None}


def test_a_length_after_a_goal_is_the_time_that_it_has(owner):
    owner("say", "新目标：学会游泳，30天")
    assert [(each.title, each.due) for each in owner.rows(Goal)] == [
        ("学会游泳", date(2027, 2, 11))
    ]
