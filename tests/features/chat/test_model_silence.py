import pytest

from pea.features.chat.model_turn import take_turn
from testkit.standins.model_server import ModelServer, calls, says

UNREAD = "blorp the wibble zig"
BRIEF, LONGEST = "notifications.briefs.morning", "notifications.unasked_silence_hours"


def model_calls(owner, tool, **arguments):
    script = calls("open_tools", names=tool), calls(tool, **arguments), says("OK.")
    with ModelServer(*script) as server:
        server.configure(owner)
        return owner("say", UNREAD)


def test_a_silence_that_ends_within_a_day_is_applied_and_told(owner):
    said = model_calls(owner, "dnd_on", until="tomorrow 9am")
    assert "on until Wed 13 Jan 09:00" in said["reply"] and owner("notices")["dnd"]


@pytest.mark.parametrize(
    ("tool", "arguments", "key"),
    [
        ("dnd_on", {}, "notifications.dnd_until"),
        ("dnd_on", {"until": "Friday"}, "notifications.dnd_until"),
        ("heartbeat_off", {}, "heartbeat.enabled"),
        ("heartbeat_daily", {"time": "off"}, "heartbeat.daily"),
        ("config_set", {"key": BRIEF, "value": "off"}, BRIEF),
        ("config_set", {"key": "sleep_hours", "value": "09:00-08:00"}, "sleep_hours"),
        ("config_set", {"key": LONGEST, "value": "12"}, LONGEST),
        ("quota_off", {}, "quota.enabled"),
    ],
)
def test_a_longer_silence_waits_for_the_owners_tap(owner, tool, arguments, key):
    owner("heartbeat", "daily", "07:30")
    before = owner.desk.config.override(key)
    said = model_calls(owner, tool, **arguments)
    assert said["asked"] and "[1 Go ahead]" in said["reply"]
    assert owner.desk.config.override(key) == before
    owner("say", "1")
    assert owner.desk.config.override(key) != before


def test_undo_is_no_way_round_the_tap(owner):
    owner("dnd", "on")
    owner("dnd", "off")
    with ModelServer(calls("open_tools", names="undo"), calls("undo"), says("OK.")) as server:
        server.configure(owner)
        assert take_turn(owner.desk, UNREAD).asked
    assert not owner("notices")["dnd"]


def test_a_host_keeps_its_commands(owner, monkeypatch):
    monkeypatch.setenv("PEA_HOST", "hermes")
    assert owner("dnd", "on")["dnd"] and not owner("heartbeat", "off")["enabled"]
