"""The settings of the heartbeat, runs and quota, by chat. The messages are model-labelled."""

import re

import pytest

from pea.core.records import MemoryEntry, Task


@pytest.mark.parametrize(
    ("text", "key", "value"),
    [
        ("以后每 30 分钟看一次", "heartbeat.interval_minutes", 30),
        ("心跳改成每两小时一次", "heartbeat.interval_minutes", 120),
        ("空闲半小时就看一眼", "heartbeat.interval_minutes", 30),
        ("check every 45 minutes", "heartbeat.interval_minutes", 45),
        ("look around every 2 hours", "heartbeat.interval_minutes", 120),
        ("每天早上 7:30 叫醒你看一眼", "heartbeat.daily", "07:30"),
        ("wake yourself up daily at 7:30", "heartbeat.daily", "07:30"),
        ("关掉每天的心跳", "heartbeat.daily", None),
        ("别再定时叫醒了", "heartbeat.enabled", False),
        ("stop waking yourself up", "heartbeat.enabled", False),
        ("每个整点发一次状态", "heartbeat.on_the_hour", True),
        ("send me the status card on the hour", "heartbeat.on_the_hour", True),
        ("每次看完都发状态卡", "heartbeat.report", "always"),
        ("没事就别发状态卡了", "heartbeat.report", "findings"),
        ("别查显卡了", "heartbeat.report_items.gpu", False),
        ("stop checking the cpu", "heartbeat.report_items.cpu", False),
        ("顺便盯着官网 http://127.0.0.1:9/up", "heartbeat.services.官网", "http://127.0.0.1:9/up"),
        ("后台活结束不用叫醒我", "background_done.enabled", False),
        ("后台任务跑完了记得告诉我", "background_done.enabled", True),
        ("don't tell me when a background job ends", "background_done.enabled", False),
        ("后台跑完别吵我", "background_done.enabled", False),
        ("额度的事别再烦我了", "quota.enabled", False),
        ("半小时检查一次就行", "heartbeat.interval_minutes", 30),
        ("give me a status card every hour", "heartbeat.on_the_hour", True),
        ("别提醒额度了", "quota.enabled", False),
        ("stop reminding me about quota", "quota.enabled", False),
        ("打开额度提醒", "quota.enabled", True),
        (
            "I have a spare Claude Code reset that expires on the 20th",
            "quota.resets",
            [{"tool": "claude", "expires": "2027-01-20"}],
        ),
    ],
)
def test_one_plain_sentence_changes_a_setting(owner, text, key, value):
    owner("heartbeat", "daily", "06:00")
    assert not owner("say", text)["asked"]
    assert owner.desk.config.override(key) == value
    assert owner.rows(Task) == owner.rows(MemoryEntry) == []


@pytest.mark.parametrize(
    "text",
    [
        "每天早上 7:30 叫醒我",
        "每两小时看一次邮件",
        "每周一早上8点叫醒你看一眼",
        "心跳有点快",
        "要不要别再定时叫醒了？",
        "别提醒我交额度申请了",
        "check in with Dana every 2 hours",
        "run the numbers",
    ],
)
def test_words_that_only_look_alike_change_no_setting(owner, text):
    owner("heartbeat", "on")
    before = owner.desk.config.overrides
    owner("say", text)
    assert owner.desk.config.overrides == before


def test_a_reset_with_no_tool_is_asked_about_once(owner):
    assert "Which tool" in owner("say", "我还有一次 reset，20 号过期")["reply"]
    owner("say", "1")
    owner("say", "我还有一次 reset，25 号过期")
    resets = owner.desk.config.override("quota.resets")
    assert [(each["tool"], each["expires"][-2:]) for each in resets] == [
        ("codex", "20"),
        ("codex", "25"),
    ]


@pytest.mark.parametrize("text", ["后台任务怎么样了", "how are the background jobs doing?"])
def test_the_runs_can_be_asked_about(owner, text):
    owner("run", "workflow", "add", "backup", "--command", "true")
    owner("run", "queue", "backup")
    assert re.search(r"backup \(id \w+\): queued", owner("say", text)["reply"])


def test_an_hourly_card_comes_on_the_local_hour_whoever_is_busy_and_is_listed(owner):
    owner.set("timezone", "Asia/Kolkata")
    owner.set("heartbeat.services", {"Shop": "http://127.0.0.1:9/up?key=1"})
    owner.at("2027-01-12T10:05")("heartbeat", "set", "hourly")
    assert not owner.beats("10:55")
    owner.at("2027-01-12T10:59")("say", "what now")
    (card,) = owner.heard("11:00")
    assert "Heartbeat · busy" in card and "Services: Shop down" in card and "key=" not in card
    assert [owner.beats(at) for at in ("11:20", "12:00")] == [False, True]
    beats = owner("heartbeat", "status", "--last", "5")["beats"]
    assert [(each["at"][11:16], each["cause"]) for each in beats] == [
        ("12:00", "hourly"),
        ("11:00", "hourly"),
    ]
    assert "11:00, hourly" in owner("say", "最近几次心跳")["reply"]
    changed = owner("heartbeat", "set", "30m")
    assert (changed["on_the_hour"], changed["report"]) == (False, "findings")
