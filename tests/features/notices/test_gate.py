import pytest

from pea.core.messages import button, message
from pea.core.records import Block, Task
from pea.store import outbox
from testkit.standins.phone import queue

DAY = "2027-01-12T"


def occupy(owner, block_type, start="10:00", end="11:00"):
    block = Block(
        block_type=block_type, title="Busy", start=f"{DAY}{start}+08:00", end=f"{DAY}{end}+08:00"
    )
    owner.put(block)
    return block


def reasons(owner):
    return {row["text"]: (row["state"], row["reason"]) for row in owner("notices")["notices"]}


@pytest.mark.parametrize(
    ("block_type", "reason"), [("EVENT", "meeting"), ("FOCUS", "focus"), ("PERSONAL", "personal")]
)
def test_only_p0_reminders_and_replies_interrupt(owner, block_type, reason):
    occupy(owner, block_type)
    queue(owner, "today")
    queue(owner, "run done", kind="run")
    queue(owner, "fire", "P0")
    queue(owner, "pills", kind="reminder")
    queue(owner, "answer", kind="reply")
    assert owner.delivered(f"{DAY}10:01") == ["answer", "pills", "fire"]
    assert reasons(owner) == {"today": ("held", reason), "run done": ("held", reason)}
    assert owner.delivered(f"{DAY}10:59") == []
    assert owner.delivered(f"{DAY}11:00") == ["2 things for you:\nA. run done\nB. today"]


def test_an_all_day_event_is_no_meeting(owner):
    owner.put(Block(title="Fair", start=f"{DAY}00:00+08:00", end="2027-01-13T00:00+08:00"))
    queue(owner, "today")
    assert owner.delivered(f"{DAY}10:01") == ["today"]


def test_sleep_holds_p0_unless_the_owner_opts_in(owner):
    owner.at(f"{DAY}23:30")
    queue(owner, "fire", "P0")
    queue(owner, "pills", kind="reminder")
    assert owner.delivered(f"{DAY}23:30") == ["pills"]
    owner("config", "set", "notifications.p0_in_sleep", "true")
    assert owner.delivered(f"{DAY}23:31") == ["fire"]


def test_a_cancelled_meeting_ends_the_hold(owner):
    meeting = occupy(owner, "EVENT")
    queue(owner, "today")
    assert owner.delivered(f"{DAY}10:01") == []
    owner.put(meeting.changed(status="cancelled"))
    assert owner.delivered(f"{DAY}10:02") == ["today"]


def test_a_held_notice_is_not_looked_at_on_every_tick(owner, monkeypatch):
    occupy(owner, "EVENT")
    queue(owner, "today")
    owner.delivered(f"{DAY}10:01"), owner.delivered(f"{DAY}10:02")
    monkeypatch.setattr(
        "pea.features.notices.delivery.deliver", lambda _: pytest.fail("looked again")
    )
    assert owner.delivered(f"{DAY}10:03") == []


def test_a_finished_task_is_never_nagged_about(owner):
    task = Task(title="Quote", minutes=0)
    owner.put(task)
    occupy(owner, "EVENT")
    queue(owner, "held", kind="follow_up", task_id=task.id)
    queue(owner, "folded", "P2", task_id=task.id)
    owner.delivered(f"{DAY}10:01")
    owner("task", "finish", task.id)
    assert owner.delivered(f"{DAY}11:00") == []
    owner("task", "add", "Slides")
    assert "folded" not in owner.delivered(f"{DAY}21:00", "evening")[0]
    assert reasons(owner) == dict.fromkeys(["held", "folded"], ("dropped", "task_closed"))


def test_the_fourth_message_of_a_day_goes_into_the_next_brief(owner):
    owner("config", "set", "notifications.ignored_cap", "9")
    heard = []
    for minute in range(1, 5):
        queue(owner, f"mail {minute}")
        heard += owner.delivered(f"{DAY}10:0{minute}")
    queue(owner, "fire", "P0")
    queue(owner, "card", kind="heartbeat.always")
    assert heard == ["mail 1", "mail 2", "mail 3"]
    assert owner("tick")["delivered"] == [
        {"kind": "mail", "text": "fire"},
        {"kind": "heartbeat", "text": "card"},
    ]
    assert reasons(owner) == {"mail 4": ("folded", "daily_cap")}
    assert "· mail 4" in owner.delivered(f"{DAY}21:00", "evening")[0]
    queue(owner, "mail 5")
    assert owner.delivered("2027-01-13T07:00", "mail") == ["mail 5"]


def test_block_questions_leave_room_for_other_news(owner):
    for minute in range(1, 4):
        queue(owner, f"question {minute}", kind="block_end")
        owner.delivered(f"{DAY}10:0{minute}")
    queue(owner, "contract")
    assert owner.delivered(f"{DAY}10:05") == ["contract"]


def test_merged_buttons_say_whose_they_are_and_the_overflow_waits(owner):
    done = [button(message("common.undo"), "undo")]
    for number in range(7):
        queue(owner, f"mail {number}", buttons=done * (number < 2))
    (text,) = owner.delivered(f"{DAY}10:01")
    assert text.splitlines()[-3:] == [
        "E. mail 4",
        "2 more will be in the next brief.",
        "[1 A Undo]  [2 B Undo]",
    ]


def test_p2_is_a_line_and_p3_a_count(owner):
    queue(owner, "Digest\nfirst\nsecond", "P2", "mail.digest")
    for number in range(5):
        queue(owner, f"week {number}", "P2", "alert")
        queue(owner, f"noise {number}", "P3")
    assert owner.delivered(f"{DAY}10:01") == []
    (evening,) = owner.delivered(f"{DAY}21:00")
    assert "· week 2\nDigest\nfirst\nsecond\nAlso: 2 more notices\n" in evening
    assert "week 4" in str(owner("notices", "show", "--skip", "5"))
    queue(owner, "use your quota", "P2", "quota")
    (morning,) = owner.delivered("2027-01-13T08:00")
    assert "· use your quota\nAlso: 5 mails you can ignore" in morning
    assert reasons(owner) == {}


def test_with_no_briefs_p2_still_arrives(owner):
    for kind in ("morning", "evening", "weekly"):
        owner("config", "set", f"notifications.briefs.{kind}", "off")
    queue(owner, "week", "P2")
    assert owner.delivered(f"{DAY}10:01") == ["week"]


def test_a_repeated_failure_is_told_once(owner):
    heard = []
    for day in (12, 13, 14, 20):
        owner.at(f"2027-01-{day}T11:00")
        queue(owner, "mail is down", kind="alert", key=f"down:{day}")
        heard.append(len(owner.delivered(f"2027-01-{day}T11:00", "alert")))
    assert heard == [1, 0, 0, 1]


def test_a_withdrawn_notice_does_not_go(owner):
    queue(owner, "answered elsewhere")
    outbox.withdraw(owner.desk, "answered elsewhere")
    assert owner.delivered(f"{DAY}10:01") == []
    assert "dropped: it no longer holds" in owner.text("notices")


def test_a_question_that_was_answered_while_held_is_not_asked(owner):
    owner("config", "set", "notifications.ask_after_blocks", "true")
    occupy(owner, "PERSONAL", "10:30", "19:00")
    owner("task", "add", "Budget", "--minutes", "30")
    owner.put(Task(id="reply", kind="waiting", title="Reply", due="2027-01-12"))
    owner.delivered(f"{DAY}10:30")
    owner("block", "confirm", "Budget", "missed")
    owner.delivered(f"{DAY}18:00")
    owner("task", "defer", "reply", "Friday")
    assert owner.delivered(f"{DAY}19:00") == []
    answered = {row["kind"] for row in owner("notices")["notices"] if row["reason"] == "answered"}
    assert answered == {"block_end", "follow_up"}
