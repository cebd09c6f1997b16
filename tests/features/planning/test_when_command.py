def test_when_gives_the_time_and_not_the_length_beside_it(owner):
    read = owner("when", "周四下午三点前把报价发给王总，大概两小时")
    assert (read["kind"], read["value"]) == ("datetime", "2027-01-14T15:00:00+08:00")
    assert owner.text("when", "thursday 3-4pm") == "Thu 14 Jan 15:00 – Thu 14 Jan 16:00\n"


def test_when_abstains_between_two_times_or_two_readings(owner):
    assert owner("when", "call on monday, write on friday")["kind"] == "none"
    doubted = owner.at("2027-01-12T00:30")("when", "明天")
    assert (doubted["kind"], doubted["value"]) == ("none", None)
    assert doubted["alternatives"] == ["2027-01-12", "2027-01-13"]


def test_when_refuses_an_impossible_date_and_an_overlong_text(owner):
    assert "2月30日" in owner.error("when", "2月30日交稿")["message"]
    assert owner.error("when", "x" * 20_001)["code"] == "too_long"


def test_when_says_that_a_year_is_not_announced(owner):
    owner("config", "set", "region", "CN")
    assert "2060 are not announced" in owner.at("2060-03-01T10:00").text("when", "in 3 workdays")


def test_when_tells_a_repeat_in_words_and_gives_a_script_its_rule(owner):
    owner("config", "set", "language", "zh")
    assert owner.text("when", "每周一三五") == "每周一、三、五，第一次是 1/13 周三\n"
    assert owner("when", "每周一三五")["value"] == "FREQ=WEEKLY;BYDAY=MO,WE,FR"
