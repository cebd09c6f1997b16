import pytest

from pea.core.records import Block
from testkit.letters import arrive, letter

ORGANIZER = "ORGANIZER:mailto:lina@example.com"
REVIEW = f"UID:r\nSUMMARY:Review\n{ORGANIZER}\nDTSTART:20270114T020000Z\nDURATION:PT1H"
SYNC = f"UID:s\nSUMMARY:Sync\n{ORGANIZER}\nDURATION:PT1H"
SERIES = f"{SYNC}\nDTSTART;TZID=Asia/Shanghai:20270113T100000\nRRULE:FREQ=WEEKLY;COUNT=3"
THE_20TH = "RECURRENCE-ID;TZID=Asia/Shanghai:20270120T100000\nSEQUENCE:1"
MOVED = f"{SYNC}\n{THE_20TH}\nDTSTART;TZID=Asia/Shanghai:20270121T140000"
OWN_ZONE = (
    "BEGIN:VTIMEZONE\nTZID:Customized Time Zone\nBEGIN:STANDARD\nDTSTART:16010101T000000\n"
    "TZOFFSETFROM:+0530\nTZOFFSETTO:+0530\nEND:STANDARD\nEND:VTIMEZONE\n"
)


def calendar(*events, head=""):
    body = "".join(f"BEGIN:VEVENT\n{event}\nEND:VEVENT\n" for event in events)
    return f"BEGIN:VCALENDAR\nVERSION:2.0\n{head}{body}END:VCALENDAR\n"


def follow(owner, *events, name="work", head=""):
    path = owner.home / f"{name}.ics"
    path.write_text(calendar(*events, head=head), encoding="utf-8")
    return owner.text("calendar", "add", path)


def accept(owner, *events, method="REQUEST", head=""):
    text = calendar(*events, head=f"METHOD:{method}\n{head}")
    return owner.text("mail", "accept", *arrive(owner, letter(calendar=text)))


def starts(owner):
    blocks = owner("block", "list", "2027-01-12/2027-01-31")["blocks"]
    return [block["start"][8:16] for block in blocks if block["block_type"] == "EVENT"]


either_door = pytest.mark.parametrize("door", [follow, accept])


@either_door
@pytest.mark.parametrize(
    ("events", "expected"),
    [
        ([SERIES, MOVED], ["13T10:00", "21T14:00", "27T10:00"]),
        ([MOVED, SERIES], ["13T10:00", "21T14:00", "27T10:00"]),
        ([SERIES, f"UID:s\n{THE_20TH}\nSTATUS:CANCELLED"], ["13T10:00", "27T10:00"]),
        ([f"{SERIES}\nEXDATE;VALUE=DATE:20270120"], ["13T10:00", "27T10:00"]),
        ([SERIES.replace("COUNT=3", "UNTIL=20270120")], ["13T10:00", "20T10:00"]),
        (
            [SERIES, MOVED.replace("RECURRENCE-ID;", "RECURRENCE-ID;RANGE=THISANDFUTURE;")],
            ["13T10:00", "21T14:00", "28T14:00"],
        ),
        ([f"{REVIEW}\nRDATE:20270116T020000Z"], ["14T10:00", "16T10:00"]),
        ([REVIEW, "UID:p\nSUMMARY:Pickup\nDTSTART:20270115T060000Z"], ["14T10:00", "15T14:00"]),
    ],
)
def test_a_feed_and_an_invitation_are_read_alike(owner, door, events, expected):
    door(owner, *events)
    assert starts(owner) == expected


@pytest.mark.parametrize(
    ("zone", "start"),
    [
        ("Pacific Standard Time", "15T02:00"),
        ('"(UTC-05:00) Eastern Time (US & Canada)"', "14T23:00"),
        ("(UTC+01:00) Amsterdam, Berlin, Bern, Rome", "14T17:00"),
        ('"(UTC+08:00) 北京，重庆，香港特别行政区"', "14T10:00"),
        ("/mozilla.org/20050126_1/Europe/London", "14T18:00"),
        ("GMT+9", "14T09:00"),
        ("Customized Time Zone", "14T12:30"),
    ],
)
def test_zones_as_other_programs_name_them(owner, zone, start):
    follow(owner, f"UID:z\nSUMMARY:Call\nDTSTART;TZID={zone}:20270114T100000", head=OWN_ZONE)
    assert starts(owner) == [start]


@either_door
@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("DTSTART;TZID=Atlantis:20270114T100000", "the zone “Atlantis”"),
        ("DTSTART:20271314T100000Z", "broken"),
        ("DTSTART:20270114T100000Z\nDTEND:20270114T090000Z", "broken"),
        ("DTSTART:20270114T100000Z\nRRULE:FREQ=WEEKLY\nEXDATE:20151309T100000Z", "broken"),
        ("DTSTART:20270114T100000Z\nRRULE:FREQ=SECONDLY", "too often"),
        ("LOCATION:Nowhere", "broken"),
    ],
)
def test_a_broken_event_costs_only_itself_and_is_named(owner, door, lines, cause):
    reply = door(owner, f"UID:x\nSUMMARY:Odd one\n{lines}", REVIEW)
    assert "Odd one" in reply and cause in reply
    assert starts(owner) == ["14T10:00"]


def test_an_event_that_breaks_later_keeps_its_row_and_is_told_once(owner):
    follow(owner, REVIEW)
    broken = REVIEW.replace("DTSTART:", "DTSTART;TZID=Atlantis:").replace("Z\n", "\n")
    (owner.home / "work.ics").write_text(calendar(broken))
    assert "Atlantis" in owner.delivered("2027-01-12T10:30", "calendar")[0]
    assert not owner.delivered("2027-01-12T11:30", "calendar")
    assert starts(owner) == ["14T10:00"]


def test_one_uid_is_one_meeting_and_outlives_either_source(owner):
    accept(owner, SERIES)
    owner("meeting", "raise", "Sync", "the budget")
    follow(owner, SERIES, REVIEW, name="mine")
    follow(owner, SERIES, REVIEW, name="team")
    assert "already" in accept(owner, REVIEW)
    all_four = ["13T10:00", "14T10:00", "20T10:00", "27T10:00"]
    assert starts(owner) == all_four
    owner("calendar", "remove", "mine")
    owner("tick")
    assert starts(owner) == all_four
    assert owner("meeting", "show", "Sync")["topics"] == ["the budget"]


def test_a_feed_that_lags_does_not_undo_the_organisers_later_mail(owner):
    follow(owner, REVIEW)
    accept(owner, REVIEW.replace("T02", "T07") + "\nSEQUENCE:1")
    owner("tick")
    assert starts(owner) == ["14T15:00"]
    accept(owner, f"{REVIEW}\nSEQUENCE:2", method="CANCEL")
    owner.at("2027-01-12T11:00")("tick")
    assert not starts(owner)


def test_cancelling_a_series_takes_its_moved_occurrence(owner):
    accept(owner, SERIES, MOVED)
    assert "lina@example.com has not been told" in owner.text("block", "cancel", "Sync")
    assert not starts(owner)
    owner("undo")
    accept(owner, f"{SERIES}\nSEQUENCE:2", method="CANCEL")
    assert not starts(owner)


def test_what_the_owner_adds_to_a_feeds_meeting_moves_with_it(owner):
    owner("people", "add", "lina@example.com", "--name", "李娜")
    event = f"{REVIEW}\nLOCATION:Room 3 https://zoom.us/j/1\nATTENDEE;CUTYPE=ROOM:mailto:r@x.org"
    follow(owner, event)
    reply = owner.text("block", "edit", "Review", "--place", "Room 5", "--travel", "20")
    assert "real calendar has not changed" in reply
    owner("meeting", "raise", "李娜", "hiring")
    assert "Nothing has changed" in owner.error("block", "cancel", "Review")["message"]
    follow(owner, event.replace("T02", "T07"))
    (block,) = owner.rows(Block)
    assert (block.place, block.link, block.people) == ("Room 5", "https://zoom.us/j/1", ("李娜",))
    assert (block.travel_minutes, block.topics[0].text, block.start.hour) == (20, "hiring", 7)


def test_a_birthday_is_shown_and_leaves_the_day_free_where_an_offsite_takes_it(owner):
    follow(
        owner,
        "UID:b\nSUMMARY:Ines\nDTSTART;VALUE=DATE:19900113\nRRULE:FREQ=YEARLY",
        "UID:o\nSUMMARY:Offsite\nDTSTART;VALUE=DATE:20270114",
    )
    assert "Ines" in owner.text("agenda", "2027-01-13")
    slots = owner("free", "2027-01-13/2027-01-14")["slots"]
    assert {slot["start"][:10] for slot in slots} == {"2027-01-13"}


def test_a_mail_shows_every_event_before_it_is_accepted_and_names_an_unknown_zone(owner):
    back = REVIEW.replace("Review", "Train back").replace("14T", "15T")
    (ticket,) = arrive(owner, letter(calendar=calendar(REVIEW, back)))
    assert "Train back Fri 15 Jan 10:00" in owner.text("mail", "show", ticket)
    owner("mail", "accept", ticket)
    odd = calendar("UID:x\nSUMMARY:Call\nDTSTART;TZID=Atlantis:20270114T100000")
    (mail,) = arrive(owner, letter("Call", calendar=odd))
    assert "the zone “Atlantis”" in owner.text("mail", "show", mail)
    owner("mail", "accept", mail)
    assert starts(owner) == ["14T10:00", "15T10:00"]
