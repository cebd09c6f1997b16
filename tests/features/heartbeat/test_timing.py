import json
import os
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from pea.core.clock import Clock
from pea.engine import next_check
from pea.engine.tick import tick
from pea.features.feishu.channel.card import controls
from pea.features.heartbeat.commands import ShowSettings
from pea.features.heartbeat.probes import machine
from pea.store import inbox
from pea.store.desk import Desk
from testkit.standins.model_server import ModelServer, says


@pytest.fixture
def daily(owner):
    owner("heartbeat", "set", "24h")
    owner("heartbeat", "daily", "14:30")
    return owner


def test_a_fresh_home_never_beats(owner):
    assert not owner.beats("15:00")


def test_a_message_pushes_the_idle_beat_back(owner):
    owner("heartbeat", "on")
    assert not owner.beats("10:59")
    owner.desk.db.set_state("owner_spoke_at", owner.desk.now)
    assert [owner.beats(at) for at in ("11:00", "11:59", "12:00")] == [False, True, False]


def test_a_shorter_interval_counts_at_once_and_can_be_undone(owner):
    owner("heartbeat", "on")
    assert not owner.beats("10:10")
    owner("heartbeat", "set", "5m")
    assert owner.beats("10:10")
    owner("undo")
    assert not owner.beats("10:20")


@pytest.mark.parametrize("interval", ["4m", "25h", "0", "soon"])
def test_an_interval_out_of_range_is_refused(owner, interval):
    assert owner.error("heartbeat", "set", interval)["hint"]
    assert not owner("heartbeat", "status")["enabled"]


@pytest.mark.parametrize("typed", ["7:30", "０７：３０", "7:30am", "早上七点半", "07:30 +0800"])
def test_the_daily_time_is_read_as_people_type_it(owner, typed):
    assert owner("heartbeat", "daily", typed)["daily"] == "07:30"


@pytest.mark.parametrize("sign", ["typing", "agent"])
def test_typing_and_agents_push_the_beat_back_on_the_real_clock(owner, monkeypatch, sign):
    owner.at(datetime.now(UTC) - timedelta(hours=2))("heartbeat", "on")
    owner.set("heartbeat.pause_hours", "")
    idle = timedelta(minutes=5 if sign == "typing" else 90)
    monkeypatch.setattr(machine, "keyboard_idle", lambda: idle)
    session = Path.home() / ".claude/projects/site/a.jsonl"
    session.parent.mkdir(parents=True)
    session.touch()
    os.utime(session, (0, time.time() - 60 * (5 if sign == "agent" else 90)))
    with Desk(owner.home, Clock()) as desk:
        assert tick(desk, ["heartbeat"]).ran == []
        next_check.end_every_rest(desk.db)
        idle = timedelta(minutes=90)
        session.unlink()
        assert tick(desk, ["heartbeat"]).ran == ["heartbeat"]


@pytest.mark.parametrize("obstacle", ["busy", "messages", "approval", "stopped"])
def test_a_daily_beat_that_had_to_wait_is_made_up_the_same_day(daily, obstacle):
    db = daily.desk.db
    if obstacle == "stopped":
        daily("stop")
    elif obstacle == "approval":
        db.set_state("approvals_open_until", datetime.now(UTC) + timedelta(hours=1))
    else:
        kept = inbox.keep(daily.desk, "hello", origin="cli")
        inbox.settle(daily.desk, kept, "reading" if obstacle == "busy" else "new")
    assert not daily.beats("14:30")
    assert daily("heartbeat", "status")["waiting_for"] == obstacle
    daily("resume")
    db.run("DELETE FROM inbox")
    db.set_state("approvals_open_until", None)
    assert [daily.beats(at) for at in ("19:00", "19:01")] == [True, False]


def test_a_waiting_daily_beat_is_not_carried_into_the_next_day(daily):
    daily("stop")
    assert not daily.beats("14:30")
    daily("resume")
    assert not daily.beats("2027-01-13T00:10")


def test_nothing_beats_from_three_to_five(owner):
    owner.at("2027-01-13T02:00")("heartbeat", "on")
    beats = [owner.beats(f"2027-01-13T{at}") for at in ("03:00", "04:59", "05:00")]
    assert beats == [False, False, True]


@pytest.mark.parametrize(("back_at", "beats"), [("15:30", True), ("15:31", False)])
def test_the_daily_beat_is_skipped_over_an_hour_late(daily, back_at, beats):
    assert daily.beats(back_at) == beats


@pytest.mark.parametrize(("interval", "at", "again"), [(255, "14:15", False), (180, "13:00", True)])
def test_only_a_close_idle_beat_satisfies_the_daily_one(daily, interval, at, again):
    daily("heartbeat", "set", interval)
    assert daily.beats(at)
    assert daily.beats("14:30") == again


def test_a_daily_time_that_has_just_passed_starts_tomorrow(daily):
    daily("heartbeat", "daily", "09:45")
    assert not daily.beats("10:01")
    assert daily.beats("2027-01-13T09:45")


def test_the_main_switch_holds_the_daily_beat_too(daily):
    daily("heartbeat", "off")
    daily("heartbeat", "daily", "14:00")
    assert not daily.beats("14:00")


def test_the_daily_beat_comes_once_on_the_day_the_clocks_go_back(owner):
    owner.set("timezone", "Europe/Berlin")
    owner.at("2027-10-30T20:00+02:00")("heartbeat", "set", "24h")
    owner("heartbeat", "daily", "02:30")
    assert [owner.beats(f"2027-10-31T02:30+0{offset}:00") for offset in (2, 1)] == [True, False]


def test_the_settings_card_has_controls_that_work(owner):
    found = controls(ShowSettings().run(owner.desk).message)
    assert [control["kind"] for control in found] == ["menu", "input", "time"]
    for control, value in zip(found, [found[0]["options"][0]["value"], "45", "08:15"], strict=True):
        changed = owner(*control["command"].split(), f"--{control['field']}", value)
    assert (changed["interval_minutes"], changed["daily"]) == (45, "08:15")


def test_chat_sentences_change_it(owner):
    owner("say", "set heartbeat to every 45 min")
    assert owner("heartbeat", "status")["next_at"] == "2027-01-12T10:45:00+08:00"
    owner("say", "心跳先关了吧")
    assert owner("heartbeat", "status")["next_at"] is None


def test_a_week_with_restarts_and_overlapping_cron_has_each_beat_once_and_is_silent(owner):
    owner("heartbeat", "daily", "07:00")
    start = owner.desk.local_now

    def cron(now):
        with Desk(owner.home, Clock(now)) as desk:
            desk.db.run("PRAGMA synchronous = OFF")
            return tick(desk, ["heartbeat"])

    moments = [start + timedelta(minutes=30 * step) for step in range(1, 7 * 48 + 1)]
    beats = []
    with ModelServer(says("awake")) as model, ThreadPoolExecutor(2) as pool:
        model.configure(owner)
        for now in moments:
            # Cron never starts on the same second twice.
            for ticked in pool.map(cron, [now + timedelta(seconds=now.hour % 3)] * 2):
                assert not ticked.delivered, json.dumps(ticked.delivered)
                beats += [now] * len(ticked.ran)
    assert beats == [now for now in moments if now.minute == 0 and now.hour not in (3, 4)]
    assert model.requests == []


def test_the_status_names_the_time_at_which_the_beat_really_comes(owner):
    owner.at("2027-01-13T02:30")("heartbeat", "on")
    reply = owner("say", "heartbeat status")["reply"]
    assert reply.endswith("Next: Wed 13 Jan 05:00.")
