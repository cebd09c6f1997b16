import errno
from datetime import date, datetime, timedelta
from unittest import mock

import pytest

from pea.core.records import AuditRow, Block


def at(text):
    return datetime.fromisoformat(f"2027-01-{text}+08:00")


def meetings(owner):
    return sorted((b.start, b.end, b.title) for b in owner.rows(Block, "block_type = 'EVENT'"))


def work(owner):
    soon = "block_type = 'WORK' AND status = 'planned' AND start < ?"
    return sorted((b.start, b.end) for b in owner.rows(Block, soon, at("14T00:00")))


def shown(feishu):
    return [each for each in feishu.calendar.seen_by_owner() if "description" in each]


def spans(events):
    edges = ((each["start_time"]["timestamp"], each["end_time"]["timestamp"]) for each in events)
    zone = at("12T00:00").tzinfo
    return sorted(tuple(datetime.fromtimestamp(int(e), zone) for e in pair) for pair in edges)


@pytest.mark.parametrize("side", [False, True])
def test_busy_times_steer_the_plan_on_both_sides_of_each_switch(owner, feishu, side):
    for name in ("merges_overlaps", "includes_declined", "includes_all_day", "omits_empty_list"):
        setattr(feishu.switches, f"busy_{name}", side)
    assert owner("calendar", "sync") == {"busy": 0, "blocks": 0}
    owner("task", "add", "Report", "--minutes", "60", "--due", "tomorrow")
    first = feishu.calendar.meet("Sales", at("12T10:00"), at("12T11:30"))
    feishu.calendar.meet("Hiring", at("12T11:00"), at("12T12:00"))
    feishu.calendar.meet("Declined", at("12T16:00"), at("12T17:00"), "decline")
    feishu.calendar.meet("Leave", date(2027, 1, 15), date(2027, 1, 16))
    owner("calendar", "sync")
    apart = [(at("12T10:00"), at("12T11:30")), (at("12T11:00"), at("12T12:00"))]
    merged = [(at("12T10:00"), at("12T12:00")), (at("15T00:00"), at("16T00:00"))]
    assert meetings(owner) == [(*span, "Busy") for span in (merged if side else apart)]
    assert work(owner)[0][0] >= at("12T12:00")

    first["status"] = "cancelled"
    owner("calendar", "sync")
    assert meetings(owner)[0][0] == at("12T11:00")


def test_it_is_read_half_hourly_while_the_owner_is_awake(owner, feishu):
    from pea.engine.tick import tick

    owner.at("2027-01-02T00:00").desk.db.set_state("feishu_history_from", owner.desk.now)
    for minutes in range(0, 24 * 60, 10):
        tick(owner.at(at("02T00:00") + timedelta(minutes=minutes)).desk, ["feishu_busy"])
    assert feishu.calls["list_busy"] == feishu.counted == 32


def test_a_failed_reading_keeps_the_meetings(owner, feishu):
    feishu.calendar.meet("Sales", at("12T14:00"), at("12T15:00"))
    owner("calendar", "sync")
    feishu.fail("portal", on="list_busy", times=3)
    assert "feishu_busy" not in owner.at("2027-01-12T10:30")("tick")["ran"]
    assert feishu.calls["list_busy"] == 4
    assert len(meetings(owner)) == 1


@pytest.mark.parametrize("is_merged", [False, True])
def test_authorisation_adds_titles_until_it_lapses(owner, feishu, is_merged):
    feishu.switches.busy_merges_overlaps = is_merged
    feishu.calendar.meet("Sales", at("14T10:00"), at("14T11:30"))
    feishu.calendar.meet("Hiring", at("14T11:00"), at("14T12:00"))
    owner("calendar", "authorize")
    for now in ("12T10:00", "12T10:30", "12T15:00", "12T20:00"):
        owner.at(at(now))("calendar", "sync")
        assert [title for *_, title in meetings(owner)] == ["Sales", "Hiring"]
    # One look for work blocks in each calendar, and three readings of titles.
    assert feishu.calls["list_instances"] == 5

    feishu.auth.refresh_tokens.clear()
    for _ in range(2):
        owner.at(at("13T09:00"))("calendar", "sync")
    assert {title for *_, title in meetings(owner)} == {"Busy"}
    assert owner.desk.db.value("SELECT count(*) FROM outbox WHERE key LIKE 'titles_lapsed%'") == 1


@pytest.mark.parametrize("is_refused", [False, True])
def test_without_authorisation_a_meeting_is_busy_and_never_blank(owner, feishu, is_refused):
    feishu.switches.titles_refused_without_role = is_refused
    feishu.calendar.meet("Sales", at("12T14:00"), at("12T15:00"))
    owner("calendar", "sync")
    assert meetings(owner) == [(at("12T14:00"), at("12T15:00"), "Busy")]


def test_refused_consent_is_an_error_with_a_remedy(owner, feishu):
    feishu.auth.consent = False
    assert "access_denied" in owner.error("calendar", "authorize")["message"]


@pytest.mark.parametrize("is_accepted", [False, True])
def test_work_blocks_appear_quietly_and_are_never_meetings(owner, feishu, is_accepted):
    feishu.switches.invitation_auto_accepted = is_accepted
    owner("task", "add", "Report", "--minutes", "60", "--due", "today")
    owner("task", "add", "See a lawyer", "--minutes", "30", "--due", "tomorrow", "--private")
    owner("task", "add", "Later", "--minutes", "60", "--not-before", "Friday")
    if is_accepted:
        # What the app has shown moves into the owner's own calendar.
        owner("calendar", "sync")
        owner("calendar", "authorize")
        owner("calendar", "sync")
        feishu.calls.clear()
    for _ in range(2):
        owner("calendar", "sync")
    assert sorted(each["summary"] for each in shown(feishu)) == ["Report", "Reserved"]
    assert {each["vchat"]["vc_type"] for each in shown(feishu)} == {"no_meeting"}
    assert meetings(owner) == []

    feishu.calendar.meet("Sales", *work(owner)[0])
    owner("calendar", "sync")
    assert spans(shown(feishu)) == work(owner)
    assert feishu.calls["patch_event"] > feishu.calls["delete_event"] == 0

    owner("task", "drop", "Report")
    owner.at("2027-01-12T10:01")("tick")
    assert [each["summary"] for each in shown(feishu)] == ["Reserved"]
    owner("config", "set", "feishu-calendar.show_work_blocks", "false")
    owner("calendar", "sync")
    assert shown(feishu) == []
    assert feishu.calendar.notifications == 0


def test_a_full_disk_does_not_cost_the_authorisation(owner, feishu):
    feishu.calendar.meet("Sales", at("14T10:00"), at("14T11:30"))
    owner("calendar", "authorize")
    full = OSError(errno.ENOSPC, "No space left on device")
    with mock.patch("pea.core.secrets.write_private", side_effect=full):
        owner.at(at("12T15:00")).error("calendar", "sync")
    owner("calendar", "sync")
    assert [title for *_, title in meetings(owner)] == ["Sales"]


@pytest.mark.parametrize("is_remembered", [False, True])
@pytest.mark.parametrize(
    ("fault", "route"),
    [("lost", "create_event"), ("html", "create_event"), ("quota", "add_attendees")],
)
def test_a_broken_round_is_visible_and_doubles_nothing(owner, feishu, fault, route, is_remembered):
    feishu.switches.idempotency_key_remembered = is_remembered
    owner("task", "add", "Report", "--minutes", "60", "--due", "today")
    feishu.fail(fault, on=route)
    owner.error("calendar", "sync")
    assert [row.failure_state for row in owner.rows(AuditRow, "failure_state != ''")] == ["partial"]
    owner("calendar", "sync")
    assert len(feishu.calendar.events) == len(shown(feishu)) == 1
    assert owner.rows(AuditRow, "failure_state != ''") == []
