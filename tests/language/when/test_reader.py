from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pea.core.workdays import Workdays
from pea.language.when import find_phrases, parser, reader

SHANGHAI = ZoneInfo("Asia/Shanghai")
TUESDAY = "2027-01-12T10:00"


def phrases(text, now=TUESDAY, region="CN", zone=SHANGHAI):
    return find_phrases(text, datetime.fromisoformat(now).replace(tzinfo=zone), Workdays(region))


def one(text, *arguments, **options):
    (phrase,) = phrases(text, *arguments, **options)
    assert (phrase.start, phrase.end) == (0, len(text))
    return phrase


def short(value):
    return f"{value:%Y-%m-%d %H:%M}" if isinstance(value, datetime) else str(value)


def table(rows):
    return [tuple(cell.strip() for cell in row.split("|")) for row in rows.strip().splitlines()]


@pytest.mark.parametrize(
    ("text", "wanted"),
    table("""
    下下周三 | 2027-01-27
    下週四晚上七點半 | 2027-01-21 19:30
    １月２０日１６：４５ | 2027-01-20 16:45
    五分鐘後 | 2027-01-12 10:05
    周五十点 | 2027-01-15 10:00
    明晚12点 | 2027-01-14 00:00
    后天中午一点 | 2027-01-14 13:00
    晚上差一刻九点 | 2027-01-12 20:45
    明天四点 | 2027-01-13 16:00
    明天这个时候 | 2027-01-13 10:00
    两个半小时后 | 2027-01-12 12:30
    半个月后 | 2027-01-27
    四日内 | 2027-01-16
    四日前 | 2027-02-04
    下周内 | 2027-01-24
    下周前 | 2027-01-18
    下个月底 | 2027-02-28
    2月29号 | 2028-02-29
    28年3月5日 | 2028-03-05
    下个月第二个周三 | 2027-02-10
    春节后第一个工作日 | 2027-02-14
    节前最后一个工作日 | 2027-02-04
    五个工作日内 | 2027-01-19
    农历五月初五 | 2027-06-09
    腊月二十三 | 2027-01-30
    清明节 | 2027-04-05
    明天伦敦时间上午十点 | 2027-01-13 18:00
    大后天4pm | 2027-01-15 16:00
    三个半小时 | 210
    一小时零五分钟 | 65
    the day after tomorrow at 7am | 2027-01-14 07:00
    a week from thursday | 2027-01-21
    quarter to nine tomorrow evening | 2027-01-13 20:45
    seven thirty tomorrow | 2027-01-13 07:30
    midnight tonight | 2027-01-13 00:00
    tuesday at 9am | 2027-01-19 09:00
    third thursday of april | 2027-04-15
    Monday, March 1, 2027 at 3:00 PM | 2027-03-01 15:00
    in 3 business days | 2027-01-15
    2 days before thanksgiving | 2027-11-23
    july 1 9am PT | 2027-07-02 00:00
    15:00 UTC+1 | 2027-01-12 22:00
    by end of next month | 2027-02-28
    half two | 2027-01-12 14:30
    tomorrow at half 9 | 2027-01-13 09:30
    tomorrow 1ish | 2027-01-13 13:00
    thurs pm | 2027-01-14
    before Thursday's out | 2027-01-14
    before the week is out | 2027-01-17
    1.20下午3点 | 2027-01-20 15:00
    1h45 | 105
    three quarters of an hour | 45
    """),
)
def test_a_whole_phrase_is_read(text, wanted):
    phrase = one(text)
    assert (short(phrase.value), phrase.doubt) == (wanted, None)


@pytest.mark.parametrize(
    ("text", "start", "end"),
    table("""
    明天下午2点到4点半 | 2027-01-13 14:00 | 2027-01-13 16:30
    晚上11点到凌晨1点 | 2027-01-12 23:00 | 2027-01-13 01:00
    下周二到周四 | 2027-01-19 | 2027-01-21
    1月30号到2号 | 2027-01-30 | 2027-02-02
    tomorrow 11-1pm | 2027-01-13 11:00 | 2027-01-13 13:00
    between 2 and 4pm | 2027-01-12 14:00 | 2027-01-12 16:00
    tomorrow 10-11am | 2027-01-13 10:00 | 2027-01-13 11:00
    下个月10-12号 | 2027-02-10 | 2027-02-12
    friday 9-5 | 2027-01-15 09:00 | 2027-01-15 17:00
    next weekend | 2027-01-23 | 2027-01-24
    今天 9:00-12:00 | 2027-01-12 09:00 | 2027-01-12 12:00
    tuesday 9-12 | 2027-01-12 09:00 | 2027-01-12 12:00
    """),
)
def test_a_range_has_both_ends(text, start, end):
    phrase = one(text)
    assert (short(phrase.value), short(phrase.until)) == (start, end)


@pytest.mark.parametrize(
    ("text", "rule", "first"),
    table("""
    每周一三五七点 | FREQ=WEEKLY;BYDAY=MO,WE,FR | 2027-01-13 07:00
    隔周四下午三点 | FREQ=WEEKLY;INTERVAL=2;BYDAY=TH | 2027-01-14 15:00
    每周五晚上12点 | FREQ=WEEKLY;BYDAY=SA | 2027-01-16 00:00
    每周一次 | FREQ=WEEKLY;BYDAY=TU | 2027-01-12
    每月5号和20号 | FREQ=MONTHLY;BYMONTHDAY=5,20 | 2027-01-20
    每月最后一个工作日 | FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1 | 2027-01-31
    从下周一开始每天早上6点 | FREQ=DAILY | 2027-01-18 06:00
    every day at 9am until march 1 | FREQ=DAILY;UNTIL=20270301T235959 | 2027-01-13 09:00
    每隔半小时 | FREQ=MINUTELY;INTERVAL=30 | 2027-01-12 10:30
    every 30 min until 6pm | FREQ=MINUTELY;INTERVAL=30;UNTIL=20270112T180000 | 2027-01-12 10:30
    every 4 hours from 9am to 5pm | FREQ=DAILY;BYHOUR=9,13,17;BYMINUTE=0 | 2027-01-12 13:00
    每天下午2点和4点 | FREQ=DAILY;BYHOUR=14,16;BYMINUTE=0 | 2027-01-12 14:00
    每天早8点晚8点半 | FREQ=DAILY;X-TIMES=0800,2030 | 2027-01-12 20:30
    每天八点连续五天 | FREQ=DAILY;UNTIL=20270117T235959 | 2027-01-13 08:00
    每月初一十五 | RSCALE=CHINESE;FREQ=MONTHLY;BYMONTHDAY=1,15 | 2027-01-22
    每年中秋节 | RSCALE=CHINESE;FREQ=YEARLY;BYMONTH=8;BYMONTHDAY=15 | 2027-09-15
    first monday of every month | FREQ=MONTHLY;BYDAY=1MO | 2027-02-01
    every year on feb 29 | FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=29 | 2028-02-29
    """),
)
def test_a_repeat_has_explicit_days_and_a_first_occurrence(text, rule, first):
    repeat = one(text).value
    assert (repeat.rrule, short(repeat.first)) == (rule, first)


def test_a_repeat_can_follow_the_working_calendar_or_completion():
    assert one("每个工作日9点", "2027-01-30T10:00").value.first.date() == date(2027, 1, 31)
    assert one("every 3 days after completion").value.after_days == 3


@pytest.mark.parametrize(
    "text",
    [
        *("再说慢一点", "在5号线上", "十分感谢", "提三点建议", "看《明天会更好》", "第三天"),
        *("the sun is out", "look at 3 options", "on the 4th floor", "write the weekly report"),
        *("听五月天", "half two pies", 'todo "archive invoices up to january 30th"'),
    ],
)
def test_look_alikes_are_no_times(text):
    assert phrases(text) == []


@pytest.mark.parametrize(
    "text",
    [
        *("两三天", "每周三次", "四点多", "后天上午石点", "当地时间周四9点", "半小时 10分钟"),
        *("20下午3点", "20.1 3pm", "3.12 周五前"),
        *("下个月的今天", "次日上午九点", "中秋前夕", "三点不到", "大大大后天", "every 2 minutes"),
        *("the week after christmas", "a week on friday", "second to last day of the month"),
        *(
            "2-3 hours",
            "3pm CST",
            "9am their time",
            "friday week",
            "june 4 two thousand thirty",
            "one hundred twenty minutes",
        ),
    ],
)
def test_a_phrase_that_cannot_be_read_whole_is_not_read_in_part(text):
    assert {phrase.kind for phrase in phrases(text)} == {"unsure"}


@pytest.mark.parametrize(
    "text", ["2月30日", "13月1号", "25:00", "1月15日周四", "每年2月30日", "april 31", "2027-02-29"]
)
def test_an_impossible_date_is_named_as_such(text):
    assert one(text).kind == "impossible"


def test_several_phrases_keep_their_places_and_roles():
    text = "下周二上午十点前把材料交给Ｍｉａ，大约一个半小时，周四以后再改"
    found = [(text[each.start : each.end], each.kind, each.role) for each in phrases(text)]
    assert found == [
        ("下周二上午十点前", "datetime", "deadline"),
        ("大约一个半小时", "duration", "at"),
        ("周四以后", "date", "start"),
    ]


@pytest.mark.parametrize("text", ["下午4点 30分钟", "下午4点半小时", "半小时 后天下午4点"])
def test_a_length_and_a_time_side_by_side_take_nothing_from_each_other(text):
    by_kind = {each.kind: each.value for each in phrases(text)}
    assert (by_kind["duration"], f"{by_kind['datetime']:%H:%M}") == (30, "16:00")


def test_a_joining_word_or_a_month_before_a_phrase_is_not_swallowed():
    text = "他的四月二十日，五月每周三"
    assert [text[each.start : each.end] for each in phrases(text)] == [
        "四月二十日",
        "五月",
        "每周三",
    ]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("1月20号前提交材料", "1月20号前"),
        ("三天内部署完", "三天内"),
        ("周五内部评审", "周五"),
        ("两小时后面试", "两小时后"),
        ("20号机票", "20号"),
    ],
)
def test_a_look_alike_gives_way_to_the_word_that_follows(text, words):
    assert [text[each.start : each.end] for each in phrases(text)] == [words]


def test_an_article_before_a_weekday_is_not_a_length():
    assert [short(each.value) for each in phrases("约一个周四上午九点的会")] == ["2027-01-14 09:00"]


@pytest.mark.parametrize(
    ("text", "now", "region", "alternatives"),
    [
        ("明早八点", "2027-01-12T00:30", "CN", ["2027-01-12 08:00", "2027-01-13 08:00"]),
        ("next friday", TUESDAY, "CN", ["2027-01-22", "2027-01-15"]),
        ("3/4", TUESDAY, "DE", ["2027-03-04", "2027-04-03"]),
    ],
)
def test_a_doubt_lists_the_readings(text, now, region, alternatives):
    doubt = phrases(f"on {text}", now, region)[0].doubt
    assert list(map(short, doubt.alternatives)) == alternatives


def test_tonight_in_the_small_hours_is_this_night():
    assert short(one("今晚1点", "2027-01-12T00:30").value) == "2027-01-12 01:00"


def test_hours_are_real_hours_across_a_clock_change():
    later = one("in 2 hours", "2027-03-28T01:30", zone=ZoneInfo("Europe/Berlin"))
    assert short(later.value) == "2027-03-28 04:30"


def test_an_unannounced_holiday_year_is_admitted():
    assert one("三个工作日后", "2060-03-01T10:00").unannounced_year == 2060
    assert one("三个工作日后").unannounced_year is None


def test_the_work_grows_in_step_with_the_text(monkeypatch):
    steps = []
    sequence = parser.Parser._sequence
    monkeypatch.setattr(
        parser.Parser, "_sequence", lambda *given: steps.append(1) or sequence(*given)
    )

    def work(text):
        steps.clear()
        phrases(text)
        return len(steps)

    for piece in ("每周一、", "1 ", "the day after ", "一小时"):
        assert work(piece * 120) <= 2.2 * work(piece * 60)


def test_a_text_past_the_limit_is_not_parsed_at_all():
    assert [each.kind for each in phrases("明天下午3点" * 3_000)] == ["unsure"]


WORDS = sorted({word for each in reader._grammar().lexicon._words.values() for word, *_ in each})
FIGURES = ["0", "1", "12", "31", "9999", "2027", "24:00", "1/2", "1.5", "三", "十二", "两", "零"]
PIECES = st.one_of(st.sampled_from(WORDS), st.sampled_from(FIGURES), st.text(max_size=2))


@settings(max_examples=400)
@given(st.lists(PIECES, max_size=8), st.sampled_from(["", " "]))
def test_no_text_makes_it_raise_and_phrases_never_overlap(pieces, gap):
    text = gap.join(pieces)
    edges = [edge for each in phrases(text) for edge in (each.start, each.end)]
    assert [0, *edges, len(text)] == sorted([0, *edges, len(text)])
