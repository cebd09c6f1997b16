"""The messages here are invented and model-labelled."""

from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pea.core.workdays import Workdays
from pea.engine import catalogue
from pea.features.chat.message_context import message_rules
from pea.language.messages import driver, forms
from pea.language.messages.types import MessageContext, Referent

NOW = datetime(2027, 1, 12, 10, tzinfo=ZoneInfo("Asia/Shanghai"))
THINGS = (
    Referent("budget", "写Q1预算方案", at=date(2027, 1, 15)),
    Referent("quote", "给王总发报价", at=date(2027, 1, 13)),
    Referent("interview", "面试后端候选人"),
    Referent("api", "review the API design doc"),
    Referent("passport", "renew passport"),
    Referent("dentist", "dentist", "block", at=NOW.replace(hour=15)),
    Referent("gym", "健身", "block", repeats=True, at=NOW.replace(hour=19)),
    Referent("pills", "吃药", "reminder", repeats=True, at=NOW.replace(hour=21)),
)
SCENE = MessageContext(NOW, Workdays(), THINGS, last=THINGS[0], workflows=("nightly-build",))
READ_ONLY = {"task show", "why", "agenda", "today", "now", "heartbeat status"}


def read(text, context):
    return driver.read(text, context, message_rules())


def calls(text):
    return [call for each in read(text, SCENE).intents if not each.rehearse for call in each.calls]


HARMLESS = """
报价还没发|报价该发了|预算明天就能写完|预算写完了再发报价|等预算写完再说|面试约好了
面试官换了|护照过期了|护照照片拍好了|王总催报价了|报价发错了|小陈的预算写完了|前端面试取消
面试别取消|面试取消了吗|差点把报价删了|预算不用推迟|我没生病|娃发烧了|昨天3点开了个会
3点的会好无聊|明天可能下雨|写代码真开心|报价写完了|把所有任务都删了|明天下午的评审会改到4点
2月30日前交税|预算周四做不了|健身取消|报价发了？|如果下雨面试就取消
【通知】报价发了|王总说：“面试取消”|别提醒我吃药
下午3点那个不用提醒我|取消预算的提醒|算了|the quote is not sent yet
I should have finished the api review|passport expired|finish the api review
don't push the passport|Tom is sick today|I'm sick of meetings|I had lunch with Sam at 1pm
cancel everything|Mia finished the api review|move standup to 3pm|never mind
no work after 6 today, family dinner|run the other-build workflow?
what if I drop the passport|预算做不了|预算会取消了
scrap the passport need to write the doc by thu|取消明天的所有安排|beep me at 4 to leave
"""


@pytest.mark.parametrize("text", HARMLESS.strip().replace("\n", "|").split("|"))
def test_what_only_looks_like_an_instruction_changes_nothing(text):
    assert {call.command for call in calls(text)} <= READ_ONLY


@pytest.mark.parametrize(
    ("text", "command", "arguments"),
    [
        ("报价发了，花了两个半小时", "task finish", {"task": "quote", "minutes": 150}),
        ("api doc reviewed, took 2h", "task finish", {"task": "api"}),
        ("keep 6-8pm free tonight", "protect", {"title": "Own time"}),
        ("好多了", "memory note", {"kind": "state"}),
        ("护照办好了", "task finish", {"task": "passport"}),
        ("pasport renewed", "task finish", {"task": "passport"}),
        ("药吃了", "task finish", {"task": "pills"}),
        ("报价不用发了", "task drop", {"task": "quote"}),
        ("护照这周不弄了", "task defer", {"until": "2027-01-18"}),
        ("报价明天发", "task defer", {"task": "quote", "until": "2027-01-13"}),
        ("预算的ddl是周四", "task edit", {"task": "budget", "due": "2027-01-14"}),
        ("预算是P0", "task edit", {"priority": "P0"}),
        ("rename passport to renew visa", "task edit", {"title": "renew visa"}),
        ("passport: must not miss", "task edit", {"must_not_miss": True}),
        ("开始写预算了", "task start", {"task": "budget"}),
        ("预算还要两小时", "task progress", {"left": 120}),
        ("今天跳过吃药", "task skip", {"task": "pills"}),
        ("明天的健身取消", "block skip", {"block": "gym", "day": "2027-01-13"}),
        ("明天的健身改到晚上8点", "block edit", {"on": "2027-01-13"}),
        ("cancel my 3pm", "block cancel", {"block": "dentist"}),
        ("月底前把年报搞完 大概要两天", "task add", {"minutes": 960}),
        ("週五前把合約寄給張律師", "task add", {"title": "把合約寄給張律師"}),
        ("todo LangGraph 调研 3小时", "task add", {"title": "LangGraph 调研", "minutes": 180}),
        ("need to send the plan to finance by jan 20", "task add", {"due": "2027-01-20"}),
        ("remind me at 4pm to check if the passport is done", "task add", {"kind": "reminder"}),
        ("keep 12:30-13:30 free tomorrow", "protect", {"start": "2027-01-13T12:30:00+08:00"}),
        ("good morning! what's on today", "agenda", {"day": "2027-01-12/2027-01-12"}),
        ("postpone the passport until next week", "task defer", {"until": "2027-01-18"}),
        ("ping me in 20 re parking", "task add", {"title": "parking", "kind": "reminder"}),
        ("tell me at 4 to leave", "task add", {"title": "leave", "kind": "reminder"}),
        ("以后每周五5点提醒写周报", "task add", {"title": "写周报", "kind": "reminder"}),
        ("取消勿扰", "dnd off", {}),
        ("mute for an hour", "dnd on", {"until": "2027-01-12T11:00:00+08:00"}),
        ("时区改成东京", "config set", {"value": "Asia/Tokyo"}),
        ("打开心跳", "heartbeat on", {}),
        ("heartbeat daily at 7:30", "heartbeat daily", {"time": "07:30"}),
        ("关掉每天的心跳", "heartbeat daily", {"time": "off"}),
        ("心跳设置", "heartbeat settings", {}),
        ("also watch the backup", "heartbeat watch", {"text": "the backup"}),
        ("跑一下 nightly-build", "run start", {"workflow": "nightly-build", "queue": False}),
        ("stop everything", "stop", {}),
        ("恢复运行", "resume", {}),
        ("this sender is noise", "people rule", {"ruling": "noise"}),
        ("always important", "people rule", {"ruling": "important"}),
        ("批准 ABCDE-23456", "approve", {"code": "abcde23456"}),
        ("reject", "reject", {}),
        ("回复：好的，周五见", "mail reply", {"text": "好的，周五见"}),
    ],
)
def test_a_sentence_becomes_its_command(text, command, arguments):
    (call,) = calls(text)
    assert call.command == command
    assert {name: call.arguments.get(name) for name in arguments} == arguments
    assert catalogue.build(call)


@pytest.mark.parametrize(
    ("text", "title", "due", "minutes"),
    [
        ("整理12月账单", "整理12月账单", None, None),
        ("买3天的菜", "买3天的菜", None, None),
        ("给周一鸣回电话", "给周一鸣回电话", None, None),
        ("buy 2 weeks of food", "buy 2 weeks of food", None, None),
        ("prep a 10 min talk by the 22nd", "prep a 10 min talk", "2027-01-22", None),
        ("准备周五汇报材料", "准备周五汇报材料", "2027-01-15", None),
        ("记下周五交房租", "交房租", "2027-01-15", None),
        ("看书 1小时", "看书", None, 60),
        ("写年报 3个工作日", "写年报", None, 3 * 480),
        ("write the report, 2 weeks", "write the report", None, 10 * 480),
    ],
)
def test_time_words_that_describe_a_thing_stay_in_its_title(text, title, due, minutes):
    (call,) = calls(text if text.startswith("记下") else f"todo {text}")
    assert [call.arguments.get(name) for name in ("title", "due", "minutes")] == [
        title,
        due,
        minutes,
    ]


def test_a_bare_clock_time_after_a_named_day_is_asked_about():
    (question,) = read("明天10点开董事会，下午3点提醒我买花", SCENE).questions
    starts = [choice.intent.calls[1].arguments["remind_at"] for choice in question.choices]
    assert starts == ["2027-01-13T15:00:00+08:00", "2027-01-12T15:00:00+08:00"]


def test_one_act_can_name_two_things():
    made = calls("push the budget and the passport to friday")
    assert [call.arguments["task"] for call in made] == ["budget", "passport"]


PIECES = [
    "提醒我",
    "明天",
    "下午3点",
    "每周一",
    "2小时",
    "9999天",
    "前",
    "后",
    "推到",
    "取消",
    "做完了",
    "预算",
    "健身",
    "吃药",
    "它",
    "别",
    "等",
    "小陈",
    "和",
    "都",
    "心跳",
    "别排事",
    "提前",
    "10分钟",
    "还有",
    "要是",
    "P1",
    "todo",
    "remind",
    "me",
    "to",
    "dentist",
    "push",
    "by",
    "and",
    "done",
    "not",
    "every",
    "3pm-5pm",
    "。",
    "，",
    "?",
    "\ue000",
    "勿扰",
    "改名为",
]
TEXTS = st.text() | st.lists(st.sampled_from([*PIECES, " ", " "]), max_size=12).map("".join)
TEXTS |= st.lists(st.sampled_from(PIECES), max_size=8).map(" ".join)


@given(TEXTS)
@settings(max_examples=100)
def test_any_text_gets_a_reading(text):
    reading = read(text, SCENE)
    assert reading.intents or reading.questions


@given(st.lists(st.sampled_from([*PIECES, " "]), min_size=1, max_size=3), st.integers(1, 20_000))
@settings(max_examples=5)
def test_the_work_on_any_text_is_bounded(pieces, repeats):
    steps = []
    ways = forms._Slot.ways
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(forms._Slot, "ways", lambda *given: steps.append(1) or ways(*given))
        read(("".join(pieces) * repeats)[:20_000], SCENE)
    assert len(steps) <= 300_000
