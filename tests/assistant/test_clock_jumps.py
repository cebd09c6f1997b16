from unittest import mock

import pytest

from pea.assistant.tick import tick
from pea.store import inbox


def test_a_reminder_fired_by_a_wrong_clock_and_not_yet_sent_keeps_its_time(owner):
    owner("task", "add", "Pills", "--kind", "reminder", "--remind-at", "today 11am")
    crash = mock.patch("pea.assistant.delivery.deliver", side_effect=SystemExit)
    with crash, pytest.raises(SystemExit):
        tick(owner.at("2027-01-12T15:00").desk)
    assert owner.delivered("2027-01-12T10:05", "reminder") == []
    assert len(owner.delivered("2027-01-12T11:00", "reminder")) == 1


def test_a_message_leased_by_a_wrong_clock_is_answered_soon(owner):
    inbox.keep(owner.at("2027-01-12T15:00").desk, "buy milk", origin="cli")
    owner("tick")
    assert owner.delivered("2027-01-12T10:05", "reply") == []
    assert len(owner.delivered("2027-01-12T10:10", "reply")) == 1
