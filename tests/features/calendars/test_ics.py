import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from pea.core.records import Block


def calendar(*events):
    body = "".join(f"BEGIN:VEVENT\n{event}\nEND:VEVENT\n" for event in events)
    return f"BEGIN:VCALENDAR\nVERSION:2.0\n{body}END:VCALENDAR\n"


HOUR = "DTSTART:20270113T020000Z\nDURATION:PT1H"
WEEKLY = (
    "UID:1\nSUMMARY:周会\nDTSTART;TZID=Europe/Berlin:20270106T090000\nDURATION:PT1H\n"
    "RRULE:FREQ=WEEKLY;COUNT=4\nEXDATE;TZID=Europe/Berlin:20270120T090000"
)


def starts(owner):
    return sorted(
        f"{block.title} {block.start.astimezone(owner.desk.zone):%d %H} {block.minutes}"
        for block in owner.rows(Block)
    )


def test_only_events_that_take_time_are_mirrored(owner, tmp_path):
    owner("config", "set", "owner_addresses", "me@example.com")
    path = tmp_path / "work.ics"
    text = calendar(
        WEEKLY,
        "UID:2\nSUMMARY:Trip\nDTSTART;VALUE=DATE:20270114",
        f"UID:3\n{HOUR}\nSTATUS:CANCELLED",
        f"UID:4\n{HOUR}\nATTENDEE;PARTSTAT=DECLINED:mailto:Me@example.com",
        f"UID:5\n{HOUR}\nTRANSP:TRANSPARENT",
    )
    path.write_text(text, encoding="utf-8-sig")
    owner("calendar", "add", path)
    assert starts(owner) == ["Trip 14 00 1440", "周会 13 16 60", "周会 27 16 60"]
    owner("calendar", "remove", "work")
    assert not owner.rows(Block)


@pytest.mark.parametrize(
    ("old", "new"),
    [(b"\n", b"\r\n"), (b"\n", b"\r"), (b"\n", b"  \n"), (b"\xe5\x91", b"\xe5\r\n \x91")],
)
def test_line_ends_and_a_fold_inside_a_character_change_nothing(owner, tmp_path, old, new):
    (tmp_path / "work.ics").write_bytes(calendar(WEEKLY).encode().replace(old, new))
    owner("calendar", "add", tmp_path / "work.ics")
    assert starts(owner) == ["周会 13 16 60", "周会 27 16 60"]


def test_another_encoding_is_asked_for_by_name_and_remembered(owner, tmp_path):
    path = tmp_path / "work.ics"
    path.write_text(calendar(WEEKLY), encoding="gb18030")
    assert "--encoding gb18030" in owner.error("calendar", "add", path)["hint"]
    owner("calendar", "add", path, "--encoding", "gb18030")
    path.write_text(calendar(f"UID:6\nSUMMARY:评审\n{HOUR}"), encoding="gb18030")
    owner.at("2027-01-12T10:30")("tick")
    assert starts(owner) == ["评审 13 10 60"]


def test_a_url_stays_secret_is_refreshed_and_survives_a_bad_answer(owner, tmp_path):
    path = tmp_path / "token123.ics"
    path.write_text(calendar(WEEKLY), encoding="utf-8")
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            owner("calendar", "add", f"http://127.0.0.1:{server.server_port}/token123.ics")
            path.write_text("<html>Sign in</html>")
            owner("tick")
            assert len(starts(owner)) == 2
            path.write_text(calendar(f"UID:6\nSUMMARY:New\n{HOUR}"))
            owner.at("2027-01-12T10:30")("tick")
        finally:
            server.shutdown()
    assert starts(owner) == ["New 13 10 60"]
    assert "token123" not in str(owner("export")) + owner.desk.config.path.read_text()


def test_an_event_that_lands_on_protected_time_is_flagged(owner, tmp_path):
    owner("protect", "Gym", "2027-01-13 10:00-11:00")
    path = tmp_path / "work.ics"
    path.write_text(calendar(f"UID:1\nSUMMARY:Budget call\n{HOUR}"))
    reply = owner.text("calendar", "add", path)
    assert "Gym" in reply and "Budget call" in reply
