import pytest

from pea.features.chat.model_turn import take_turn
from testkit.standins.model_server import ModelServer, calls, says

UNREAD = "blorp the wibble zig"


def model_calls(owner, skill, tool, **arguments):
    script = calls("open_skill", name=skill), calls(tool, **arguments), says("OK.")
    with ModelServer(*script) as server:
        server.configure(owner)
        return owner("say", UNREAD)


def test_a_silence_that_ends_within_a_day_is_applied_and_told(owner):
    said = model_calls(owner, "communications", "dnd_on", until="tomorrow 9am")
    assert "on until Wed 13 Jan 09:00" in said["reply"] and owner("notices")["dnd"]


@pytest.mark.parametrize(
    ("skill", "tool", "arguments", "key"),
    [
        ("communications", "dnd_on", {}, "notifications.dnd_until"),
        ("communications", "dnd_on", {"until": "Friday"}, "notifications.dnd_until"),
        ("review", "heartbeat_off", {}, "heartbeat.enabled"),
        ("review", "heartbeat_daily", {"time": "off"}, "heartbeat.daily"),
        ("review", "quota_off", {}, "quota.enabled"),
    ],
)
def test_a_longer_silence_waits_for_the_owners_tap(owner, skill, tool, arguments, key):
    owner("heartbeat", "daily", "07:30")
    before = owner.desk.config.override(key)
    said = model_calls(owner, skill, tool, **arguments)
    assert said["asked"] and "[1 Go ahead]" in said["reply"]
    assert owner.desk.config.override(key) == before
    owner("say", "1")
    assert owner.desk.config.override(key) != before


def test_undo_is_no_way_round_the_tap(owner):
    owner("dnd", "on")
    owner("dnd", "off")
    with ModelServer(calls("open_skill", name="planning"), calls("undo"), says("OK.")) as server:
        server.configure(owner)
        assert take_turn(owner.desk, UNREAD).asked
    assert not owner("notices")["dnd"]


def test_a_host_keeps_its_commands(owner, monkeypatch):
    monkeypatch.setenv("PEA_HOST", "hermes")
    assert owner("dnd", "on")["dnd"] and not owner("heartbeat", "off")["enabled"]
