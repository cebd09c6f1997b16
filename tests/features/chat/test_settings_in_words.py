"""The heartbeat, the quota steward and memory, by chat. The messages are model-labelled."""

import pytest

from pea.core.records import Task
from pea.features.memory.effects import live_entries


@pytest.mark.parametrize(
    ("text", "changed"),
    [
        ("turn off the GPU check in the heartbeat", {"report_items.gpu": False}),
        ("心跳别查磁盘了", {"report_items.disk": False}),
        ("stop sending the full heartbeat status", {"report": "findings"}),
        ("心跳每次都发状态卡", {"report": "always"}),
        ("heartbeat only when something is wrong", {"report": "findings"}),
        (
            "heartbeat every 30 minutes and daily at 8:00",
            {"interval_minutes": 30, "daily": "08:00"},
        ),
        ("心跳改成30分钟，每天8点也来一次", {"interval_minutes": 30, "daily": "08:00"}),
        ("from now on heartbeat every 2 hours", {"interval_minutes": 120}),
        ("以后心跳每天8点", {"daily": "08:00"}),
        ("pause the heartbeat for 2 hours", {}),
        ("turn off the weather in the heartbeat", {}),
        ("别关心跳", {}),
    ],
)
def test_a_sentence_changes_what_it_names_and_leaves_the_heartbeat_on(owner, text, changed):
    owner("heartbeat", "on")
    owner("say", text)
    for key, value in {"enabled": True, **changed}.items():
        assert owner.desk.config.override(f"heartbeat.{key}") == value
    assert not owner.rows(Task) and not live_entries(owner.desk)


def test_heartbeat_settings_beside_a_task(owner):
    owner("say", "心跳改成30分钟，每天8点也来一次，还有记一下买牛奶")
    assert [task.title for task in owner.rows(Task)] == ["买牛奶"]
    assert owner.desk.config.override("heartbeat.daily") == "08:00"


def test_the_quota_steward_is_shown_and_switched(owner):
    assert "steward is on" in owner("say", "额度还剩多少")["reply"]
    owner("say", "quota off")
    assert "steward is off" in owner("say", "quota")["reply"]


@pytest.mark.parametrize("text", ["forget the rule about Friday", "忘掉关于friday的记忆"])
def test_memory_is_shown_and_forgotten(owner, text):
    owner("say", "from now on no work on Friday afternoons")
    assert "no work on Friday" in owner("say", "what do you remember?")["reply"]
    owner("say", text)
    assert not live_entries(owner.desk)


def test_words_that_may_take_a_rule_back_offer_to_forget_it(owner):
    owner("say", "以后周五下午不排工作")
    assert "still holds" not in owner("say", "以后周一上午可以排工作了")["reply"]
    assert "still holds" in owner("say", "以后周五下午可以排工作了")["reply"]
    owner("say", "1")
    assert not any(entry.effect for entry in live_entries(owner.desk))


def test_a_watched_service_is_told_by_its_name_and_not_by_its_key(owner):
    reply = owner("say", "also watch Shop at http://127.0.0.1:9/up")["reply"]
    assert reply == "Each heartbeat now checks Shop at http://127.0.0.1:9/up"
