"""Short messages about a week that is already booked. It is Tuesday 12 January, 10:00."""

import pytest

from pea.core.records import Block, Task
from pea.features.memory.effects import effects


def say(owner, *texts):
    return [owner("say", text) for text in texts][-1]


def spans(owner, block_type):
    zone = owner.desk.zone
    return [
        f"{each.start.astimezone(zone):%d %H:%M}-{each.end.astimezone(zone):%d %H:%M}"
        for each in owner.rows(Block, "block_type = ?", block_type)
    ]


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("taking friday off", [15]),
        ("明天休息", [13]),
        ("明天请假两天", [13, 14]),
        ("明天起休假三天", [13, 14, 15]),
        ("out sick for two days", [12, 13]),
        ("been sick for 3 days", [12]),
        ("感冒好了", []),
        ("昨天请假了", []),
        ("明天请半天假", []),
        ("I'm off to lunch", []),
    ],
)
def test_leave_frees_the_days_that_it_names(owner, text, days):
    say(owner, text)
    assert sorted(day.day for day in effects(owner.desk).days_off) == days


@pytest.mark.parametrize(
    ("text", "span"),
    [
        ("明天上午请假", "13 08:00-13 12:00"),
        ("off this afternoon", "12 13:00-12 18:00"),
        ("明天下午3点请假两小时", "13 15:00-13 17:00"),
        ("on vacation next mon to wed", "18 00:00-21 00:00"),
    ],
)
def test_leave_that_a_state_cannot_hold_is_protected_time(owner, text, span):
    say(owner, text)
    assert (spans(owner, "PERSONAL"), effects(owner.desk).days_off) == ([span], set())


@pytest.mark.parametrize(
    ("texts", "left"),
    [
        (["did 2h on the budget"], 240),
        (["did 2h on the budget", "budget needs 3 more hours"], 180),
        (["did 2h on the budget", "budget needs another 3h"], 180),
        (["预算做了2小时", "预算再要3小时"], 180),
        (["预算写了一半", "预算写了一半"], 180),
        (["budget half done", "budget is 75% done"], 90),
        (["预算还剩25%"], 90),
        (["预算完成75%"], 90),
    ],
)
def test_what_is_left_of_a_task_is_what_is_booked(owner, texts, left):
    owner.put(Task(title="write the budget" if texts[0].isascii() else "写预算", minutes=360))
    say(owner, *texts)
    assert sum(each.minutes for each in owner.rows(Block, "status = 'planned'")) == left


@pytest.mark.parametrize(
    ("text", "span"),
    [
        ("extend the review by 30 min", "13 10:00-13 11:30"),
        ("评审延长到12点", "13 10:00-13 12:00"),
        ("move review 30 min earlier", "13 09:30-13 10:30"),
        ("bring the review forward 30 min", "13 09:30-13 10:30"),
        ("评审提前半小时", "13 09:30-13 10:30"),
        ("评审提前10分钟到", "13 10:00-13 11:00"),
        ("move the review to the afternoon", "13 10:00-13 11:00"),
        ("review runs till 12", "13 10:00-13 11:00"),
    ],
)
def test_a_change_to_a_meeting_goes_the_way_it_says_and_adds_no_task(owner, text, span):
    say(owner, "product review tomorrow 10am" if text.isascii() else "明天10点产品评审", text)
    assert (spans(owner, "EVENT"), owner.rows(Task)) == ([span], [])


@pytest.mark.parametrize(
    ("texts", "remaining"),
    [
        (["每周三上午9点周会", "下周的周会取消"], 1),
        (["standup every weekday 9am", "skip standup this week"], 5),
    ],
)
def test_skipping_a_week_leaves_out_its_occurrences(owner, texts, remaining):
    say(owner.at("2027-01-12T08:00"), *texts)
    (block,) = owner.rows(Block)
    shown = owner.text("agenda", "2027-01-12/2027-01-22")
    assert shown.count(block.title) == remaining


@pytest.mark.parametrize(
    ("titles", "text"),
    [
        (("买牛奶", "发报价"), "牛奶买了 报价还没发"),
        (("buy milk", "send the quote"), "bought milk, quote not sent yet"),
    ],
)
def test_one_thing_not_done_does_not_take_back_another(owner, titles, text):
    owner.put(*(Task(title=title) for title in titles))
    assert say(owner, text)["reply"] == f"Done: {titles[0]}"


@pytest.mark.parametrize(
    ("text", "due"),
    [
        ("call mom sat", "2027-01-16"),
        ("book flights wed", "2027-01-13"),
        ("call Mr Sun", "None"),
        ("study for the SAT", "None"),
    ],
)
def test_a_short_weekday_that_closes_a_note_is_its_day(owner, text, due):
    say(owner, f"todo {text}")
    assert [str(task.due) for task in owner.rows(Task)] == [due]


@pytest.mark.parametrize("text", ["dinner w Sam sat 7", "周六7点吃晚饭"])
def test_dinner_is_in_the_evening(owner, text):
    say(owner, text)
    assert spans(owner, "EVENT") == ["16 19:00-16 20:00"]


def test_a_new_day_for_an_answer_makes_no_second_follow_up(owner):
    say(owner, "等小张周四前给我合同", "小张说下周一给我合同")
    assert [(task.title, str(task.due)) for task in owner.rows(Task)] == [("合同", "2027-01-18")]


@pytest.mark.parametrize(
    ("text", "status"), [("Tom sent the contract", "done"), ("just sent the contract", "open")]
)
def test_only_their_sending_ends_the_wait(owner, text, status):
    say(owner, "waiting on Tom for the contract", text)
    assert [task.status for task in owner.rows(Task)] == [status]


@pytest.mark.parametrize("text", ["snooze 20", "晚20分钟再提醒"])
def test_a_hurried_snooze_rings_again(owner, text):
    say(owner, "remind me at 5pm to pick up the kids")
    assert owner.delivered("2027-01-12T17:00", "reminder")
    say(owner, text)
    assert not owner.delivered("2027-01-12T17:19", "reminder")
    assert owner.delivered("2027-01-12T17:20", "reminder")


def test_the_evening_question_takes_a_plain_no(owner):
    owner.put(Task(title="写预算", minutes=60))
    assert owner.delivered("2027-01-12T21:00", "evening")
    say(owner, "都没做")
    assert len(owner.rows(Block, "status = 'missed'")) == 1


def test_breakfast_is_in_the_morning(owner):
    say(owner, "breakfast with Al thu 6:30")
    assert spans(owner, "EVENT") == ["14 06:30-14 07:30"]


@pytest.mark.parametrize(
    "text",
    [
        "明天9点和下午3点提醒我吃药",
        "每天早晚提醒我吃药",
        "remind me at 9 and 3 tomorrow to take pills",
        "今天只能干2小时",
        "only have 2h today",
        "今天加班到9点",
        "review is now 11",
        "bump up the quote",
    ],
)
def test_what_would_be_misread_is_asked_about(owner, text):
    said = say(owner, "product review tomorrow 10am", "send the quote", text)
    assert (said["asked"], said["intents"]) == (True, [])


def test_a_move_beside_a_cancellation_is_not_swallowed(owner):
    say(owner, "product review tomorrow 10am", "meeting with Lisa thu 2pm")
    said = say(owner, "review cancelled, Lisa moved to 4")
    assert (said["intents"], said["asked"]) == ([], True)


@pytest.mark.parametrize(
    ("text", "booked", "reminder"),
    [
        ("明天下午整理发票 1小时", ["13 13:00-13 14:00"], None),
        ("write the report tomorrow morning, 1h", ["13 09:00-13 10:00"], None),
        ("明天上午交方案 1小时", ["12 10:00-12 11:00"], None),
        ("明晚写周报 1小时", ["12 10:00-12 11:00"], "13 20:00"),
        ("记得周六上午带孩子打疫苗", [], "16 09:00"),
    ],
)
def test_a_part_of_a_day_says_when_to_do_it(owner, text, booked, reminder):
    say(owner, text)
    (task,) = owner.rows(Task)
    ring = task.remind_at and f"{task.remind_at.astimezone(owner.desk.zone):%d %H:%M}"
    assert (spans(owner, "WORK"), ring) == (booked, reminder)
