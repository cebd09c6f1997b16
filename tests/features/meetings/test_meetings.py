from datetime import datetime

import pytest

from pea.core.records import Block, Note
from pea.engine import catalogue


@pytest.fixture
def owner(owner):
    owner("people", "add", "lina@example.com", "--name", "李娜")
    owner("event", "add", "李娜1on1", "Wednesday 14:00-14:30", "--repeat", "every Wednesday")
    return owner


def topics(owner, *words):
    return owner("meeting", "show", *words)["topics"]


def slots(owner, *words):
    return [f"{s['start'][8:16]}-{s['end'][11:16]}" for s in owner("free", *words)["slots"]]


def test_one_notice_gives_what_there_is_to_prepare_even_in_the_meeting_before(owner):
    owner("event", "add", "Lunch", "Wednesday 12:30-14:00")
    owner("meeting", "raise", "李娜", "her promotion")
    owner("task", "add", "Party plan", "--kind", "waiting", "--person", "李娜")
    owner("task", "add", "Sign the offer", "--person", "李娜")
    owner("note", "add", "李娜 would move to Shenzhen")
    assert not owner.delivered("2027-01-13T12:20", "meeting")
    (notice,) = owner.delivered("2027-01-13T13:45", "meeting")
    assert all(each in notice for each in ("promotion", "Party plan", "the offer", "Shenzhen"))
    assert not owner.delivered("2027-01-13T13:55", "meeting")


def test_a_notice_that_waited_past_the_start_is_dropped(owner):
    owner("meeting", "raise", "李娜", "her promotion")
    owner("dnd", "on", "--until", "2027-01-13T14:10")
    assert not owner.delivered("2027-01-13T13:45", "meeting")
    assert not owner.delivered("2027-01-13T14:15", "meeting")


def test_a_topic_moves_with_its_own_occurrence(owner):
    owner("meeting", "raise", "李娜", "promotion")
    owner("meeting", "raise", "李娜", "holiday", "--on", "2027-01-20")
    assert topics(owner, "李娜") == ["promotion"]
    owner("block", "edit", "李娜1on1", "--on", "2027-01-13", "--start", "Thursday 16:00")
    assert topics(owner, "李娜", "--on", "Thursday") == ["promotion"]
    assert topics(owner, "李娜", "--on", "2027-01-20") == ["holiday"]


def test_what_was_not_raised_carries_over_and_a_note_stays_with_the_meeting(owner):
    owner("event", "add", "Budget", "today 15:00", "--with", "Chen")
    for topic in ("warehouse", "hiring"):
        owner("meeting", "raise", "Budget", topic)
    owner.at("2027-01-12T16:10")("meeting", "wrap", "--left", "hiring")
    owner("note", "add", "In the meeting we froze travel")
    (budget,) = owner.rows(Block, "title = 'Budget'")
    assert f"schedule_blocks:{budget.id}" in owner.rows(Note)[0].links
    owner("event", "add", "Budget", "2027-02-10T15:00")
    (notice,) = owner.delivered("2027-02-10T14:50", "meeting")
    assert "hiring (left from" in notice and "froze travel" in notice and "warehouse" not in notice
    owner("say", "we already discussed hiring")
    assert not topics(owner, "Budget")


def test_a_cancelled_meeting_hands_its_topic_on_until_that_is_undone(owner):
    owner("event", "add", "Coffee", "today 15:00", "--with", "李娜")
    owner("meeting", "raise", "Coffee", "promotion")
    owner("block", "cancel", "Coffee")
    assert topics(owner, "1:1 with 李娜") == ["promotion"]
    owner("undo")
    assert not topics(owner, "1:1 with 李娜")


def test_a_topic_with_no_meeting_yet_comes_up_before_the_first(owner):
    owner("people", "add", "chen@example.com", "--name", "陈总")
    owner("say", "下次见陈总记得提海外仓")
    owner("event", "add", "跟陈总吃饭", "Thursday 12:00")
    assert "海外仓" in owner.delivered("2027-01-14T11:50", "meeting")[0]


def test_travel_is_kept_free_on_both_sides_and_announced(owner):
    owner("task", "add", "Report", "--minutes", "12h", "--due", "Wednesday")
    owner("event", "add", "Visit", "today 15:00-16:00", "--place", "Qingpu", "--travel", "45")
    work = owner("block", "list", "today")["blocks"]
    spans = [(b["start"][11:16], b["end"][11:16]) for b in work if b["block_type"] == "WORK"]
    assert spans and not [span for span in spans if span[0] < "16:45" and span[1] > "14:15"]
    assert slots(owner, "this afternoon") == ["12T13:00-14:15", "12T16:45-18:00"]
    assert not owner.delivered("2027-01-12T14:00", "meeting")
    assert "Qingpu · leave at 14:15" in owner.delivered("2027-01-12T14:05", "meeting")[0]


def test_a_clash_offers_the_nearest_free_times(owner):
    reply = owner("say", "book a pricing review Wednesday 2-3pm")["reply"]
    assert "李娜1on1" in reply and "Wed 13 Jan 13:00, Wed 13 Jan 14:30" in reply
    owner("say", "2")
    assert "14:30–15:30" in owner.text("meeting", "show", "pricing review")


def test_a_repeat_is_offered_another_time_for_the_one_meeting_that_clashes(owner):
    owner("say", "standup every weekday 2pm")
    owner("say", "1")
    blocks = owner("block", "list", "2027-01-13/2027-01-14")["blocks"]
    assert [b["start"][8:16] for b in blocks if b["title"] == "standup"] == ["13T13:00", "14T14:00"]


def test_free_times_keep_protected_time_and_the_owners_words(owner):
    owner("say", "以后周五下午不排会")
    owner("protect", "Gym", "Friday 9:00-10:00")
    owner("task", "add", "Report", "--minutes", "20h", "--due", "Friday")
    assert slots(owner, "Friday", "--minutes", "90") == ["15T10:00-12:00"]
    assert "不排会" in owner.text("event", "add", "Review", "Friday 3pm")
    assert "李娜1on1" in owner.text("free", "Wednesday 14:15")
    assert slots(owner, "Wednesday 19:00-21:00") == ["13T19:00-21:00"]
    assert owner.error("free", "2027-01-13/2028-01-13")["code"] == "period_too_long"


def test_colleagues_busy_times_count_and_the_unread_are_named(owner, monkeypatch):
    busy = [tuple(datetime.fromisoformat(f"2027-01-14T{h}:00+08:00") for h in ("09", "16"))]
    monkeypatch.setattr(catalogue, "hooks", lambda _: [lambda *_: {"李娜": busy}])
    assert slots(owner, "Thursday", "--with", "李娜,Marcus") == ["14T16:00-18:00"]
    assert "could not read when Marcus" in owner.text("free", "Thursday", "--with", "李娜,Marcus")


@pytest.mark.parametrize(
    "text",
    [
        "下次跟李娜1on1记得聊晋升",
        "明天跟李娜单聊的时候记得提一下晋升",
        "李娜1on1加个议题：晋升",
        "remember to raise 晋升 in my next 1:1 with 李娜",
        "bring up 晋升 in Wednesday's 1:1 with 李娜",
        "add 晋升 to the agenda for 李娜1on1",
    ],
)
def test_a_topic_in_words(owner, text):
    owner("say", text)
    assert topics(owner, "李娜") == ["晋升"]
    assert "晋升" in owner("say", "李娜1on1要聊什么")["reply"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("周五上午10点在3楼会议室开安全会", ("安全会", "3楼会议室", (), 0)),
        ("周五12点在国贸跟王总吃饭，路上40分钟，带上李娜", ("跟王总吃饭", "国贸", ("李娜",), 40)),
        (
            "lunch with Karen at Nobu Friday 12:30, 20 min away",
            ("lunch with Karen", "Nobu", (), 20),
        ),
    ],
)
def test_an_appointment_with_its_details_in_words(owner, text, expected):
    owner("say", text)
    (block,) = owner.rows(Block, "rrule IS NULL")
    assert (block.title, block.place, block.people, block.travel_minutes) == expected


@pytest.mark.parametrize(
    "text",
    [
        "下次跟李娜1on1别聊晋升",
        "下次跟李娜1on1要聊晋升吗",
        "周五10点李娜在3楼会议室开安全会吗",
        "李娜1on1在哪",
        "下周二到周四李娜去深圳出差",
        "下周二不去深圳出差了",
        "maybe a trip to Berlin Jan 25-27",
    ],
)
def test_words_that_change_no_meeting(owner, text):
    before = owner.rows(Block)
    owner("say", text)
    assert owner.rows(Block, "block_type != 'WORK'") == before
