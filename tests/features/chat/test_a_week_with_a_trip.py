"""A sales executive's invented, model-labelled messages. It is Tuesday 12 January, 10:00."""

from dataclasses import replace
from datetime import date

import pytest

from pea.features.chat.message_context import message_rules
from pea.features.memory.habits import habit
from pea.features.minutes.lists import ListReader
from pea.language.messages import driver
from pea.language.messages.matching import changes_nothing
from pea.language.messages.types import MessageContext, Referent
from tests.features.chat.test_a_busy_week import at, meetings
from tests.features.chat.test_rules import NOW, SCENE

TEAM = ("孙浩", "何静", "郭磊", "唐雨", "周董")
WEEK = MessageContext(
    NOW,
    SCENE.workdays,
    (
        *(Referent(name, name, "person") for name in TEAM),
        Referent("budget", "写营销预算", at=date(2027, 1, 15)),
        Referent("prices", "竞品价格对比", person="周董"),
        Referent("rebate", "跟财务确认返利口径"),
        Referent("heads", "批两个HC"),
        Referent("data", "二代支架的临床数据"),
        Referent("flowers", "给同事订花", "reminder", at=NOW.replace(hour=15)),
        Referent("stand", "展台方案", "waiting", at=date(2027, 1, 13), person="何静"),
        Referent("stock", "统计经销商库存", "waiting", at=date(2027, 1, 13), person="孙浩"),
        Referent("cause", "查发货慢的原因", "waiting", person="郭磊"),
        Referent("sales", "销售周会", "block", at=NOW.replace(hour=11)),
        Referent("dinner", "请张主任吃饭", "block", at=NOW.replace(hour=18)),
        Referent("flight", "航班CA4109", "block", at=NOW.replace(hour=20), minutes=60),
        Referent("one", "何静1对1", "block", at=NOW.replace(day=13, hour=15)),
        Referent("pricing", "新品定价会", "past_meeting"),
        Referent("topic:pricing", "集采降价", "topic"),
    ),
)


def read(text, context=WEEK):
    return driver.read(text, context, message_rules())


def calls(text, context=WEEK):
    reading = read(text, context)
    assert not reading.questions
    return [call for each in reading.intents for call in each.calls]


@pytest.mark.parametrize(
    ("text", "command", "arguments"),
    [
        ("让郭磊周四前给我2月投诉分析", "delegate", {"task": "2月投诉分析", "due": "2027-01-14"}),
        ("孙浩跟进医院入院 月底前", "delegate", {"person": "孙浩", "due": "2027-01-31"}),
        ("临床数据交给唐雨 下周一给我", "delegate", {"task": "data", "due": "2027-01-18"}),
        ("王总反映发货慢 让郭磊查一下原因", "delegate", {"task": "查一下原因（王总反映发货慢）"}),
        ("何静说展台方案要晚两天", "task edit", {"task": "stand", "due": "2027-01-15"}),
        ("孙浩的库存表发我了", "task finish", {"task": "stock"}),
        ("返利口径确认好了", "task finish", {"task": "rebate"}),
        ("郭磊发货慢的原因查清楚了", "task finish", {"task": "cause"}),
        ("HC批了", "task finish", {"task": "heads"}),
        ("花订好了", "task finish", {"task": "flowers"}),
        ("竞品对比做完了 已经发给周董了", "task finish", {"task": "prices"}),
        ("竞品对比半小时不够 至少要俩小时", "task edit", {"task": "prices", "minutes": 120}),
        ("发言稿还没写 明晚之前得写完 1小时", "task add", {"title": "写发言稿", "minutes": 60}),
        ("销售周会以后每周二都有", "block edit", {"block": "sales", "repeat": "每周二"}),
        ("以后每天8点半到9点留给我看邮件", "protect", {"title": "看邮件"}),
        ("下周二老婆生日 晚上别排事", "protect", {"title": "老婆生日", "start": at(19, 18)}),
        ("晚饭改7点了", "block edit", {"block": "dinner", "start": at(12, 19)}),
        ("周董临时叫5点半开个电话会", "event add", {"start": at(12, 17, 30)}),
        ("约刘总周四下午3点来公司 一个半小时", "event add", {"title": "刘总来公司", "minutes": 90}),
        ("周三周四去成都出差", "trip add", {"period": "2027-01-13/2027-01-14"}),
        ("回程周四晚上7点 CA4110 9点45到北京", "event add", {"end": at(14, 21, 45)}),
        ("周四早上8点 G101 12点半到苏州", "event add", {"title": "高铁G101到苏州"}),
        ("飞机10点50才落地", "block edit", {"block": "flight", "end": at(12, 22, 50)}),
        ("航班延误了 改到9点起飞", "block edit", {"block": "flight", "start": at(12, 21)}),
        ("跟何静1对1要聊下离职 还有预算", "meeting raise", {"topic": "离职、预算"}),
        ("聊到了", "meeting wrap", {"meeting": "pricing"}),
        ("定价会定了 出厂价6800", "note add", {"text": "出厂价6800", "kind": "decision"}),
        ("酒店是香格里拉 确认号88213", "note add", {"text": "酒店是香格里拉 确认号88213"}),
        ("今天还有谁的东西没交", "people show", {}),
        ("写周报", "report", {}),
        ("这周我都干了啥", "report", {}),
        ("everything except the budget is done", "settle", {"missed": ["budget"]}),
        ("call with Hans on Jan 20 at 3pm Berlin time", "event add", {"title": "call with Hans"}),
    ],
)
def test_it_is_carried_out(text, command, arguments):
    (made,) = calls(text)
    assert made.command == command and arguments.items() <= made.arguments.items()


LOOK_ALIKES = """
如果陈志远定了 让HR下周一发offer|张伟点头了 周五前交方案|等周董批了 让HR发offer|HC没批|HC批了吗
让HR下周一发offer 先等等|何静的展台报告发我了|竞品对比做完了 已经发给孙浩了|预算写了
孙浩的总结还没写 明晚之前得写完|周三周五去成都出差|孙浩的行程：周三2点见客户，4点面试
以后周五不开周会|查一下订单号88213|航班可能延误|返利口径跟法务确认好了
"""


@pytest.mark.parametrize("text", LOOK_ALIKES.strip().replace("\n", "|").split("|"))
def test_it_changes_nothing(text):
    assert all(map(changes_nothing, read(text).intents))


def test_news_beside_a_request_is_kept_as_a_note_and_a_model_reads_it_first():
    text = "陈志远定了 让HR下周一准备入职材料和工位"
    assert [each.command for each in calls(text)] == ["delegate", "note add"]
    assert read(text).needs_model


def test_a_misspoken_day_moves_what_was_last_booked():
    booked = next(each for each in WEEK.referents if each.id == "one")
    (made,) = calls("不对 是周四", replace(WEEK, last=booked))
    assert made.arguments == {"block": "one", "start": at(14, 15)}


def test_the_team_is_introduced_in_one_message():
    made = calls("我下面两个人：马建军管渠道，刘洋管注册")
    assert [each.arguments["address"] for each in made] == ["马建军", "刘洋"]


def test_what_is_said_of_one_meeting_bars_no_others():
    assert habit("销售周会以后每周二都有") == {}
    assert "no_meetings" in habit("以后会都排在周二")


@pytest.mark.parametrize(
    "text",
    [
        "明天的会：\n10:30 何静1对1\n13:30 定价会",
        "明天10点半何静1对1，1点半定价会",
        "成都行程：明天10点半何静1对1，1点半定价会",
    ],
)
def test_the_end_of_one_on_one_is_no_part_of_the_next_time(owner, text):
    owner("say", text)
    assert meetings(owner) == ["13 10:30 60 何静1对1", "13 13:30 60 定价会"]


@pytest.mark.parametrize(
    "text",
    [
        "序号\t事项\t负责人\t完成时间\n1\t交方案\t孙浩\t1月15日\n2\t改彩页\t何静\t1月18日",
        "|事项|负责人|截止|\n|---|---|---|\n|交方案|孙浩|1/15|\n|改彩页|何静|1/18|",
        "周会纪要：孙浩周五前交方案，何静下周一改彩页，",
        "大会要点：孙浩交方案，周五前。何静回去下周一前改彩页。",
        "@所有人 今天的几个事\n1️⃣孙浩 交方案 周五前\n2️⃣何静 改彩页 下周一\n收到请回复",
        "纪要\n一、销售\n1.1 会议要求，孙浩周五前交方案；何静下周一前改彩页。",
        "1. 交方案，周五前，负责人：孙浩\n2. 改彩页，下周一，负责人：何静",
    ],
)
def test_minutes_are_read_as_they_are_pasted(text):
    assert [each.command for each in calls(text)] == ["minutes"]
    items = ListReader(NOW, SCENE.workdays, TEAM).items(text)
    assert [(each.person, each.text, each.due) for each in items] == [
        ("孙浩", "交方案", "2027-01-15"),
        ("何静", "改彩页", "2027-01-18"),
    ]


def test_a_doer_after_the_matter_has_the_item_and_a_speaker_does_not():
    text = "1. 费用超支，何静周五前说明原因\n2. 回款很慢，孙浩说周五才有消息"
    first, second = ListReader(NOW, SCENE.workdays, TEAM).items(text)
    assert (first.person, first.text, second.person) == ("何静", "费用超支，说明原因", None)


@pytest.mark.parametrize(
    "text",
    [
        "下午两个会都往后顺半小时",
        "以后下午的会都提前十分钟叫我",
        "from now on record all morning meetings",
    ],
)
def test_a_preference_with_words_that_it_cannot_account_for_is_not_taken(text):
    assert habit(text)
    assert not driver.read(text, WEEK, message_rules()).intents


@pytest.mark.parametrize(
    ("text", "command", "arguments"),
    [
        ("看看周三的日程", "agenda", {"day": "2027-01-13/2027-01-13"}),
        ("看下下周三的日程", "agenda", {"day": "2027-01-20/2027-01-20"}),
        ("我的目标有哪些", "goal list", {}),
        ("免打扰时间设为晚上9点半到早上6点半", "config set", {"value": "21:30-06:30"}),
        ("delegated the tender to 孙浩", "delegate", {"task": "tender", "person": "孙浩"}),
        ("schedule a 30 min sync with Ada today at 2pm", "event add", {"minutes": 30}),
    ],
)
def test_a_common_form_needs_no_question(text, command, arguments):
    ((made,),) = (each.calls for each in driver.read(text, WEEK, message_rules()).intents)
    assert made.command == command and arguments.items() <= made.arguments.items()


def test_everything_done_says_what_is_still_awaited(owner):
    owner("delegate", "tender", "Ada", "--due", "today")
    assert "Still awaited from others: tender" in owner.text("say", "did everything")


def test_a_button_about_a_span_shows_its_start(owner):
    assert "Show (Thu 14 Jan 08:00)" in owner.text("say", "后天一早提醒")
