import pytest

from pea.core.records import Block, Task

BERLIN = ("trip", "add", "Berlin", "2027-01-25 to 2027-01-27")


def places(owner, period):
    return [day["place"] for day in owner("agenda", period)["days"]]


def zone_at(owner, now):
    owner.at(now)("tick")
    return owner.desk.zone.key


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("下周二到周四去深圳出差", "深圳"),
        ("下周二飞东京，周四回", "东京"),
        ("in Shenzhen Tue-Thu next week", "Shenzhen"),
        ("1月19号去佛山出差三天", "佛山"),
        ("business trip to Los Angeles Jan 19-21", "Los Angeles"),
        ("I'm in Tokyo next Tuesday to Thursday", "Tokyo"),
    ],
)
def test_a_trip_in_words_names_its_own_days(owner, text, place):
    owner("say", text)
    assert places(owner, "2027-01-18/2027-01-22") == [None, place, place, place, None]


@pytest.mark.parametrize("text", ["下周去深圳出差", "月底去深圳出差"])
def test_a_trip_without_days_is_asked_about(owner, text):
    assert owner("say", text)["asked"] and not owner.rows(Block)
    owner("say", "下周二到周三")
    assert places(owner, "2027-01-18/2027-01-21") == [None, "深圳", "深圳", None]


def test_its_days_carry_little_work_and_keep_their_briefs(owner):
    owner("task", "add", "Report", "--minutes", "40h")
    owner("trip", "add", "Shenzhen", "Thursday")
    wednesday, thursday = owner("agenda", "2027-01-13/2027-01-14")["days"]
    assert thursday["booked_minutes"] <= 120 < wednesday["booked_minutes"]
    assert owner.delivered("2027-01-14T08:00", "morning")


def test_the_evening_before_names_the_flight_on_a_rest_day_too(owner):
    owner("event", "add", "Flight CA931", "2027-01-18T10:00", "--travel", "45")
    owner("event", "add", "Book the flight to Berlin", "2027-01-18T15:00")
    (notice,) = owner.delivered("2027-01-17T20:00", "meeting")
    assert "CA931" in notice and "Leave at 08:15" in notice


def test_the_clock_goes_from_landing_to_landing_and_meetings_keep_their_instants(owner):
    owner("task", "add", "Pills", "--kind", "reminder", "--repeat", "every day at 9pm")
    owner("task", "add", "Market", "--kind", "reminder", "--repeat", "every day 9am Berlin time")
    owner("event", "add", "Weekly", "--repeat", "every Tuesday 5pm")
    owner("event", "add", "Flight to Berlin", "2027-01-25T09:00", "--minutes", "11h")
    owner("event", "add", "Flight home", "2027-01-27T20:00+01:00", "--minutes", "10h")
    owner(*BERLIN)
    assert "17:00–18:00 event    Weekly (10:00 in Berlin)" in owner.text("agenda", "2027-01-26")
    assert zone_at(owner, "2027-01-25T19:55+08:00") == "Asia/Shanghai"
    assert zone_at(owner, "2027-01-25T20:00+08:00") == "Europe/Berlin"
    assert "Pills" not in str(owner.delivered("2027-01-25T21:00+08:00", "reminder"))
    assert "Pills" in str(owner.delivered("2027-01-25T21:00+01:00", "reminder"))
    assert not owner.delivered("2027-01-26T08:00+08:00", "morning")
    assert owner.delivered("2027-01-26T08:00+01:00", "morning")
    assert "10:00–11:00 event    Weekly (17:00 in Shanghai)" in owner.text("today")
    assert places(owner, "2027-01-26/2027-01-28") == ["Berlin", "Berlin", None]
    assert zone_at(owner, "2027-01-28T12:55+08:00") == "Europe/Berlin"
    assert zone_at(owner, "2027-01-28T13:00+08:00") == "Asia/Shanghai"
    assert "Pills" in str(owner.delivered("2027-01-28T21:00+08:00", "reminder"))
    assert [task.zone for task in owner.rows(Task)] == ["Asia/Shanghai", "Europe/Berlin"]


def test_the_way_home_survives_a_second_country_and_a_switch_by_hand(owner):
    owner(*BERLIN)
    owner("trip", "add", "London", "2027-01-28 to 2027-01-29")
    owner.at("2027-01-25T11:00")("config", "set", "timezone", "Europe/Berlin")
    assert zone_at(owner, "2027-01-26T09:00+01:00") == "Europe/Berlin"
    assert zone_at(owner, "2027-01-28T08:00+08:00") == "Europe/Berlin"
    assert zone_at(owner, "2027-01-28T09:00+00:00") == "Europe/London"
    owner("block", "cancel", "London")
    assert zone_at(owner, "2027-01-28T09:05+00:00") == "Asia/Shanghai"


def test_free_times_on_a_trip_abroad_are_in_the_working_hours_there(owner):
    owner(*BERLIN)
    assert "Tue 26 Jan 16:00–19:00 (09:00 in Berlin)" in owner.text("free", "2027-01-26")


def test_only_a_trip_moves_to_several_days(owner):
    owner("config", "set", "language", "zh")
    owner("say", "下周二到周四去深圳出差")
    owner("event", "add", "评审", "Friday 3pm")
    owner("say", "深圳出差改到下周三到周五")
    assert places(owner, "2027-01-19/2027-01-23") == [None, "深圳", "深圳", "深圳", None]
    assert owner("say", "评审改到下周三到周五")["asked"]


def test_a_trip_is_corrected_and_moved_by_its_days(owner):
    owner(*BERLIN)
    owner("trip", "add", "berlin", "2027-01-26 to 2027-01-27")
    assert len(owner.rows(Block)) == 1
    owner("block", "edit", "Berlin", "--start", "2027-01-27")
    assert places(owner, "2027-01-26/2027-01-29") == [None, "berlin", "berlin", None]
    assert owner.error(*BERLIN, "--zone", "Mars")["code"] == "unknown_zone"
    assert owner.error("trip", "add", "Berlin", "2026-01-05")["code"] == "bad_period"


@pytest.mark.parametrize(
    "text", ["sync every Monday 3pm Berlin time", "每周一柏林时间下午3点开例会"]
)
def test_a_repeat_in_another_zone_follows_its_clock_change(owner, text):
    owner("say", text)
    blocks = owner("block", "list", "2027-03-22/2027-03-29")["blocks"]
    assert [block["start"][5:16] for block in blocks] == ["03-22T22:00", "03-29T21:00"]
