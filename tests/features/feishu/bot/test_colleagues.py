"""The menu, mentions, forwarded minutes and change events, over the real connection."""

from pea.core.records import Block, Person, Task
from pea.features.feishu import due
from testkit.serving import eventually
from testkit.standins.feishu import STRANGER
from tests.features.feishu.teamwork import at


def test_the_menu_answers_its_owner_once(owner, feishu, chat):
    owner("delegate", "Data room", "Priya", "--due", "Friday")
    feishu.socket.menu("today", by=STRANGER).wait()
    feishu.socket.menu("owed").wait()
    chat.told("Data room")
    feishu.socket.redeliver(everything=True)
    for key in ("today", "now", "typo"):
        feishu.socket.menu(key).wait()
    chat.told("“typo”")
    assert len(feishu.messages.sent) == 4


def test_a_mention_is_a_spelling_and_namesakes_stay_apart(owner, feishu, chat):
    owner("people", "add", "赵敏")
    first, second = feishu.contacts.add("赵敏"), feishu.contacts.add("赵敏")
    for title, who in (("招聘计划", first), ("预算表", second)):
        owner("task", "add", title)
        chat.say(f"{title}交给@_user_1", mentions=[feishu.contacts.mention(who)])
    people = owner.rows(Person)
    assert [(each.name, each.feishu_id) for each in people] == [("赵敏", first), ("赵敏", second)]
    owed = [owner.text("people", "show", who) for who in (first, second)]
    assert ["招聘计划" in each for each in owed] == [True, False]
    assert ["预算表" in each for each in owed] == [False, True]


def test_forwarded_minutes_are_proposed_and_nothing_is_written_before_the_tap(owner, feishu, chat):
    lines = ["Minutes", "1. Priya: KYC checklist by Friday", "2. Marcus: send the deck by Monday"]
    proposal = chat.reply_to(feishu.messages.forward(["\n".join(lines)]))
    assert "KYC checklist" in chat.words(proposal) and not owner.rows(Task)
    chat.say("1")
    assert {each.person for each in owner.rows(Task, "kind = 'waiting'")} == {"Priya", "Marcus"}


def test_a_link_to_minutes_is_read_as_the_owner(owner, feishu, chat):
    todo = {"content": "周五前提交招聘计划", "assignees": ["赵敏"]}
    minute, document = "obcn" + "a" * 20, "doxcn" + "b" * 22
    feishu.documents.held[minute] = {"minute_todos": [todo]}
    feishu.documents.held[document] = "周会纪要\n1. 李娜：更新预算"
    assert "calendar authorize" in chat.words(chat.say(f"https://x.feishu.cn/minutes/{minute}"))
    owner("calendar", "authorize")
    assert "招聘计划" in chat.words(chat.say(f"https://x.feishu.cn/minutes/{minute}?from=chat"))
    assert "更新预算" in chat.words(chat.say(f"https://x.feishu.cn/docx/{document}"))
    assert not owner.rows(Task)


def test_change_events_bring_a_meeting_and_a_task(owner, feishu, chat):
    eventually(lambda: due.listening_stamp(owner.desk))
    owner("calendar", "authorize")
    eventually(lambda: feishu.calendar.is_subscribed and feishu.tasks.subscribers)
    eventually(lambda: feishu.calls["list_tasks"])
    feishu.calendar.meet("Sales", at("13T10:00"), at("13T11:00"))
    feishu.tasks.give("Budget", feishu.contacts.add("Li Na"))
    assert all(each.wait() for each in feishu.socket.deliveries)
    eventually(lambda: (owner.rows(Block, "title = 'Sales'") and owner.rows(Task)) or wait(owner))


def wait(owner):
    """Half an hour would bring a poll."""
    if owner.desk.now < at("12T10:21"):
        due.SOUND_AT.set(owner.desk.db, at("12T10:21"))
        owner.at(at("12T10:21"))
