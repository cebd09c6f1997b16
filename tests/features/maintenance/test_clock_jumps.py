from unittest import mock

import pytest

from pea.engine.tick import tick
from pea.store import inbox


def test_a_reminder_fired_by_a_wrong_clock_and_not_yet_sent_keeps_its_time(owner):
    owner("task", "add", "Pills", "--kind", "reminder", "--remind-at", "today 11am")
    crash = mock.patch("pea.features.notices.delivery.deliver", side_effect=SystemExit)
    with crash, pytest.raises(SystemExit):
        tick(owner.at("2027-01-12T15:00").desk)
    assert owner.delivered("2027-01-12T10:05", "reminder") == []
    assert len(owner.delivered("2027-01-12T11:00", "reminder")) == 1


def test_a_message_leased_by_a_wrong_clock_is_answered_soon(owner):
    inbox.keep(owner.at("2027-01-12T15:00").desk, "buy milk", origin="cli")
    owner("tick")
    assert owner.delivered("2027-01-12T10:05", "reply") == []
    assert len(owner.delivered("2027-01-12T10:10", "reply")) == 1


def test_one_tick_a_year_ahead_costs_nothing(owner):
    owner("task", "add", "Pills", "--kind", "reminder", "--repeat", "every day at 9am")
    owner("task", "add", "Visa", "--kind", "reminder", "--remind-at", "2027-01-20 11:00")
    owner("task", "add", "Contract", "--kind", "waiting", "--due", "2027-01-14")
    owner("event", "add", "Standup", "tomorrow 9:30", "--repeat", "every weekday")
    owner("say", "hello")
    before = owner("agenda", "tomorrow")
    for day in (12, 13):
        owner.at(f"2028-01-{day}T10:00")("tick")
    owner.at("2027-01-12T10:05")("task", "add", "Added since", "--kind", "waiting")
    owner("tick")
    assert owner("agenda", "tomorrow") == before
    assert "Pills" in owner.delivered("2027-01-13T09:00", "reminder")[0]
    assert "Contract" in "".join(owner.delivered("2027-01-14T17:00", "follow_up"))
    assert "Visa" in "".join(owner.delivered("2027-01-20T11:00", "reminder"))
    assert owner("restore")["made_at"].startswith("2027-01-20")
