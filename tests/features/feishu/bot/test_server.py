import threading

from pea.core.records import Task
from pea.engine import catalogue
from pea.engine.feature import Job
from pea.features.feishu.base_sync import home
from pea.features.feishu.bot import answering
from pea.features.feishu.bot.tick_loop import TickLoop
from testkit.serving import eventually, serving

REMIND = "remind me to call the bank tomorrow at 9am"


def test_what_was_missed_offline_is_fetched_in_order(owner, feishu):
    with serving(owner, feishu) as chat:
        chat.say("hello")
    owner.at("2027-01-12T10:30")
    feishu.messages.write(REMIND, push=False)
    for _ in range(55):
        feishu.messages.write({}, kind="sticker", push=False)["deleted"] = True
    last = feishu.messages.write("undo", push=False)
    with serving(owner.at("2027-01-12T11:00"), feishu) as chat:
        chat.reply_to(last)
    assert "call the bank" in feishu.messages.texts[1].lower()
    assert len(feishu.messages.sent) == 3
    assert owner.rows(Task, "status = 'open'") == []


def test_nothing_from_before_a_restore_is_replayed(owner, feishu):
    old = feishu.messages.write(REMIND)
    owner.at("2027-01-12T10:01").desk.db.set_state("feishu_history_from", owner.desk.now)
    with serving(owner, feishu) as chat:
        feishu.messages.announce(old)
        chat.say("hello")
    assert owner.rows(Task) == []


def test_a_deaf_socket_is_noticed_and_renewed(owner, feishu):
    owner.desk.db.set_state("feishu_chat_id", "oc_owner")
    with serving(owner, feishu) as chat:
        eventually(lambda: feishu.calls["list_messages"])
        feishu.socket.deaf = True
        owner.at("2027-01-12T10:05")
        written = feishu.messages.write(REMIND)
        owner.at("2027-01-12T11:05")
        chat.reply_to(written)
        eventually(lambda: chat.server.connection.openings == 2)


def test_a_dropped_message_is_found_although_later_ones_come(owner, feishu):
    owner.desk.db.set_state("feishu_chat_id", "oc_owner")
    with serving(owner, feishu) as chat:
        eventually(lambda: feishu.calls["list_messages"])
        owner.at("2027-01-12T10:05")
        dropped = feishu.messages.write(REMIND, push=False)
        for clock in ("10:30", "11:20", "12:10", "12:55"):
            owner.at(f"2027-01-12T{clock}")
            chat.say("hello")
        assert feishu.calls["list_messages"] == 1
        owner.at("2027-01-12T13:00")
        assert "call the bank" in chat.words(chat.reply_to(dropped))


def test_a_refusal_that_ends_the_sdk_for_good_is_told_and_outlasted(owner, feishu, chat):
    secret, feishu.auth.app_secret = feishu.auth.app_secret, "rotated"
    owner.desk.db.set_state("feishu_chat_id", "oc_owner")
    feishu.socket.hang_up()
    eventually(lambda: "1000040345" in chat.server.connection.problem)
    feishu.auth.app_secret = secret
    feishu.fail("500", on="discover", times=float("inf"))
    owner.at("2027-01-12T10:11")
    chat.told("can't hold the connection")
    feishu.faults.clear()
    assert feishu.socket.connected.wait(30)
    chat.say("hello")


def test_an_inactive_home_lets_go_of_the_socket(owner, feishu, chat):
    home.note(owner.desk, False)
    eventually(lambda: not feishu.socket.connections)
    home.note(owner.desk, True)
    assert feishu.socket.connected.wait(30)


def test_neither_a_slow_job_nor_a_slow_reading_delays_a_reminder(owner, feishu, monkeypatch):
    released, stuck = threading.Event(), []

    def hang(*_, **__):
        stuck.append(True)
        released.wait(60)

    jobs = [
        *catalogue.jobs(),
        Job("stuck", "pea.features.feishu.bot.answering:hear", lambda _: True, 1, True),
    ]
    monkeypatch.setattr(catalogue, "jobs", lambda: jobs)
    monkeypatch.setattr(answering, "hear", hang)
    owner("task", "add", "Pills", "--kind", "reminder", "--remind-at", "today 10:05am")
    with serving(owner, feishu) as chat:
        try:
            feishu.messages.write("something for the model")
            eventually(lambda: len(stuck) == 2)
            owner.at("2027-01-12T10:05")
            chat.told("Pills")
            assert len(stuck) == 2
        finally:
            released.set()


def test_a_failing_job_is_tried_once_a_minute(owner, monkeypatch):
    monkeypatch.setattr(catalogue, "jobs", lambda: [Job("odd", "math:sqrt", lambda _: True)])
    tick_loop = TickLoop(owner.desk)
    for second in ("00:00", "00:01", "00:59", "01:00"):
        owner.at(f"2027-01-12T10:{second}")
        tick_loop.step()
    assert owner.desk.counted("errors") == 2


def test_a_clock_that_was_ahead_hides_no_message_from_history(owner, feishu):
    true_time = owner.desk.now.timestamp()
    feishu.now = lambda: true_time
    owner.desk.db.set_state("feishu_history_from", owner.desk.now)
    feishu.messages.write("hello", push=False)
    owner.desk.db.set_state("feishu_chat_id", "oc_owner")
    with serving(owner.at("2027-01-12T15:00"), feishu) as chat:
        eventually(lambda: feishu.messages.sent)
        true_time += 600
        missed = feishu.messages.write(REMIND, push=False)
        owner.at("2027-01-12T10:11")
        assert "call the bank" in chat.words(chat.reply_to(missed))
