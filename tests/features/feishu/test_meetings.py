import re
from datetime import timedelta

import pytest

from pea.core.records import AuditRow, Block
from pea.engine.tick import tick
from pea.features.feishu import due, watching
from pea.render.text import renderer
from pea.store import outbox
from testkit.standins.feishu import OWNER
from tests.features.feishu.teamwork import at, later, say

WEEKLY = {"recurrence": "FREQ=WEEKLY;BYDAY=TH"}


@pytest.fixture
def li(owner, feishu):
    owner("calendar", "authorize")
    return feishu.contacts.add("Li Na")


def meet(owner, feishu, title="Budget review", *answer, **more):
    event = feishu.calendar.meet(title, at("14T10:00"), at("14T11:00"), *answer, **more)
    owner("calendar", "sync")
    return event


def meetings(owner):
    return owner.rows(Block, "block_type = 'EVENT' AND status = 'planned'")


def starts(owner):
    return sorted(f"{each.start.astimezone(owner.desk.zone):%dT%H:%M}" for each in meetings(owner))


def real(feishu):
    found = feishu.calendar.instances(OWNER, at("12T00:00").timestamp(), at("27T00:00").timestamp())
    return [each for each in found if each["status"] != "cancelled"]


@pytest.mark.parametrize("side", [False, True])
def test_a_meeting_comes_with_its_place_link_and_people(owner, feishu, li, side):
    feishu.switches.hidden_guests_refused = feishu.switches.instances_have_own_answer = side
    link = {"meeting_url": "https://vc.example/1"}
    meet(owner, feishu, guests=[li], location={"name": "Room 3"}, vchat=link)
    meet(owner, feishu, "Secret", by=li, guests=["ou_other"], attendee_ability="none")
    meet(owner, feishu, "Declined", "decline", by=li)
    seen = {each.title: (each.place, each.link, each.people) for each in meetings(owner)}
    assert seen == {
        "Budget review": ("Room 3", "https://vc.example/1", ("Li Na",)),
        "Secret": (None, None, ("Li Na",)),
    }
    calls = feishu.counted
    owner("calendar", "sync")
    assert feishu.counted == calls + 1


def test_a_cancellation_waits_for_approval_and_cannot_be_undone(owner, feishu, li):
    event = meet(owner, feishu, guests=[li])
    assert "Will be told: Li Na" in say(owner, "cancel the budget review")
    assert event["status"] == "confirmed" and meetings(owner)
    assert "Cancelled in your Feishu calendar" in say(owner, "Approve")
    assert (event["status"], feishu.calendar.told, meetings(owner)) == ("cancelled", [li], [])
    undone = say(owner, "undo")
    assert "cannot be recalled" in undone and "Undone" not in undone


def test_an_undo_takes_back_a_request_and_not_the_change_before_it(owner, feishu, li):
    owner("task", "add", "Quote")
    meet(owner, feishu, guests=[li])
    say(owner, "cancel the budget review")
    assert "Withdrawn" in say(owner, "undo")
    assert owner.error("feishu", "send")["code"] == "no_such_draft"
    assert len(owner("task", "list")) == 1


def test_a_guest_who_was_added_meanwhile_is_shown_before_they_are_told(owner, feishu, li):
    event = meet(owner, feishu, guests=[li])
    say(owner, "move the budget review to Friday 3pm")
    event["attendees"].append(feishu.contacts.add("Sam Roe"))
    assert "Li Na, Sam Roe" in say(owner, "Approve") and not feishu.calendar.told
    assert "Changed in your Feishu calendar" in say(owner, "Approve")
    assert starts(owner) == ["15T15:00"] and len(feishu.calendar.told) == 2


def test_at_a_command_line_it_takes_the_code_from_the_owners_chat(owner, feishu, li):
    meet(owner, feishu, guests=[li], **WEEKLY)
    assert owner("block", "edit", "budget", "--start", "Thursday 14:00")["sent"] is False
    assert owner("feishu", "send")["asked"] == "by_code"
    shown = feishu.messages.texts[-1]
    assert "(this one only)" in shown
    code = re.search(r"pea approve (\w+)", shown)[1]
    assert owner("approve", code)["state"] == "done"
    assert starts(owner) == ["14T14:00", "21T10:00"]
    assert owner.error("approve", code)["code"] == "approval_closed"
    assert feishu.calendar.told == [li]

    owner("block", "cancel", "budget", "--series")
    owner("feishu", "send")
    owner("approve", re.search(r"pea approve (\w+)", feishu.messages.texts[-1])[1])
    assert real(feishu) == meetings(owner) == []


@pytest.mark.parametrize(("rule", "after"), [("TH", ["15T16:00", "22T16:00"]), ("TU,TH", None)])
def test_a_series_follows_its_meeting_to_another_day(owner, feishu, li, rule, after):
    meet(owner, feishu, guests=[li], recurrence=f"FREQ=WEEKLY;BYDAY={rule}")
    owner("block", "edit", "budget", "--start", "Friday 16:00", "--series")
    if after is None:
        assert owner.error("feishu", "send")["code"] == "series_keeps_days"
        return
    owner("feishu", "send")
    owner("approve", re.search(r"pea approve (\w+)", feishu.messages.texts[-1])[1])
    assert starts(owner) == after


def test_a_guest_gets_words_for_the_organiser(owner, feishu, li):
    meet(owner, feishu, by=li)
    reply = say(owner, "move the budget review to Friday 3pm")
    assert "has not changed" in reply and "Li Na, could we move “Budget review”" in reply
    assert starts(owner) == ["14T10:00"]


@pytest.mark.parametrize(
    ("words", "answer"),
    [
        ("accept the budget review", "accept"),
        ("接受邀请", "accept"),
        ("decline the invitation to the budget review", "decline"),
        ("Budget review 待定", "tentative"),
        ("cancel the budget review", "decline"),
        ("don't accept the budget review", "needs_action"),
        ("should I decline the budget review?", "needs_action"),
    ],
)
def test_an_invitation_is_answered_once_approved(owner, feishu, li, words, answer):
    event = meet(owner, feishu, "Budget review", "needs_action", by=li)
    say(owner, words)
    assert event["self_rsvp_status"] == "needs_action"
    say(owner, "Approve")
    assert event["self_rsvp_status"] == answer
    assert bool(meetings(owner)) == (answer != "decline")


@pytest.mark.parametrize(
    ("fault", "route"),
    [(None, ""), ("lost", "create_event"), ("html", "create_event"), ("lost", "add_attendees")],
)
def test_an_appointment_becomes_one_meeting_whatever_is_lost(owner, feishu, li, fault, route):
    feishu.switches.idempotency_key_remembered = False
    added = owner("event", "add", "Kickoff", "Friday 3pm", "--with", "Li Na,sam@example.com")
    assert "Feishu calendar has not changed" in added["reply"] and not feishu.calendar.events
    say(owner, "send the invite for the kickoff")
    assert "Will be invited: Li Na, sam@example.com" in say(owner, "Go on")
    if fault:
        feishu.fail(fault, on=route)
    reply = say(owner, "Approve")
    if fault:
        assert "has not confirmed" in reply
        reply = later(owner, feishu, "12T10:02")
    assert "In your Feishu calendar" in reply
    assert len(feishu.calendar.events) == 1 and feishu.calendar.told == [li, "sam@example.com"]
    assert [(each.id, each.source) for each in meetings(owner)] == [(added["id"], "feishu")]
    assert owner.rows(AuditRow, "failure_state != ''") == []


def test_a_meeting_that_is_half_made_does_not_collide_with_its_own_appointment(owner, feishu, li):
    owner("event", "add", "Kickoff", "Friday 3pm", "--with", "Li Na")
    say(owner, "send the invite for the kickoff")
    say(owner, "Go on")
    feishu.fail("lost", on="add_attendees")
    assert "has not confirmed" in say(owner, "Approve")
    owner("calendar", "sync")
    assert collisions_told(owner) == []


def test_a_collision_is_named_in_its_first_line_which_is_all_that_a_brief_quotes(owner, feishu, li):
    owner("event", "add", "Dentist", "Thursday 10:00")
    meet(owner, feishu)
    (told,) = collisions_told(owner)
    assert re.search("Budget review.*Dentist", told.splitlines()[0])


def collisions_told(owner):
    queued = outbox.select(owner.desk, "key LIKE 'collision:%'")
    return [renderer(owner.desk).body(each.notice.message) for each in queued]


@pytest.mark.parametrize(("fault", "calls"), [("lost", 1), ("html", 2)])
def test_an_answer_to_an_invitation_goes_again_only_if_it_did_not_arrive(
    owner, feishu, li, fault, calls
):
    event = meet(owner, feishu, "Budget review", "needs_action", by=li)
    say(owner, "decline the budget review")
    feishu.fail(fault, on="answer_invitation")
    assert "has not confirmed" in say(owner, "Approve")
    assert "Answered" in later(owner, feishu, "12T10:02")
    assert (event["self_rsvp_status"], meetings(owner)) == ("decline", [])
    assert feishu.calls["answer_invitation"] == calls


def test_a_repeating_appointment_is_offered_to_the_colleague_in_its_title(owner, feishu, li):
    meet(owner, feishu, guests=[li])
    added = ("event", "add", "1:1 with Li Na", "Friday 3pm", "--repeat", "every Friday")
    assert "Invite in Feishu" in owner.text(*added)
    owner("feishu", "send")
    owner("approve", re.search(r"pea approve (\w+)", feishu.messages.texts[-1])[1])
    assert starts(owner) == ["14T10:00", "15T15:00", "22T15:00"]
    assert feishu.calendar.told == [li] and not any(each.rrule for each in meetings(owner))


def test_two_colleagues_of_one_name_are_asked_about(owner, feishu, li):
    feishu.contacts.add("Li Na")
    owner("event", "add", "Kickoff", "Friday 3pm")
    owner("calendar", "invite", "kickoff", "--guests", "Li Na")
    assert owner.error("feishu", "send")["code"] == "namesakes"


@pytest.mark.parametrize("is_refused", [False, True])
def test_a_missing_scope_costs_only_what_needs_it(owner, feishu, is_refused):
    feishu.switches.consent_refuses_other_scopes = is_refused
    feishu.auth.user_scopes -= {"calendar:calendar.event:delete"}
    assert "calendar.event:delete" in owner.text("calendar", "authorize")
    meet(owner, feishu)
    error = owner.error("block", "cancel", "budget")
    assert "calendar.event:delete" in error["message"] and "token_type=user" in error["hint"]
    assert owner("block", "edit", "budget", "--start", "Friday 3pm")["draft"]


def test_without_authorisation_nothing_changes_and_the_remedy_is_named(owner, feishu):
    meet(owner, feishu)
    error = owner.error("block", "cancel", "Busy")
    assert error["code"] == "from_calendar" and "calendar authorize" in error["hint"]


def test_own_time_shows_as_busy_and_never_comes_back_as_a_meeting(owner, feishu, li):
    owner.desk.config.changed("feishu-calendar.show_as_busy", True).save()
    assert "show it as busy" in owner("protect", "Family", "Friday 15:00-18:00")["reply"]
    for _ in range(2):
        owner("calendar", "sync")
    (held,) = real(feishu)
    assert (held["free_busy_status"], held["visibility"]) == ("busy", "private")
    assert meetings(owner) == [] and not feishu.calendar.told
    owner("block", "cancel", "Family")
    owner("calendar", "sync")
    assert real(feishu) == meetings(owner) == []


def test_free_times_avoid_colleagues_and_name_those_who_could_not_be_read(owner, feishu, li):
    sam = feishu.contacts.add("Sam Roe")
    feishu.calendar.unreadable.add(sam)
    feishu.calendar.meet("Theirs", at("13T09:00"), at("13T17:00"), by=li)["attendees"] = [li]
    names = ("--with", "Li Na,Sam Roe,Nobody")
    found = owner("free", "tomorrow", "--minutes", "60", *names)
    assert [each["start"] for each in found["slots"]] == [at("13T17:00").isoformat()]
    assert "Sam Roe, Nobody" in owner.text("free", "tomorrow", *names)


@pytest.mark.parametrize(
    ("has_socket", "is_linked", "polls"), [(True, False, 1), (False, False, 8), (True, True, 8)]
)
def test_events_replace_polling_only_where_they_cover_it(
    owner, feishu, li, has_socket, is_linked, polls
):
    owner.desk.db.set_state("feishu_history_from", owner.desk.now)
    feishu.calendar.meet("Sales", at("14T10:00"), at("14T11:00"), is_linked=is_linked)
    watching.CALENDAR.hint(owner.desk)
    for minutes in range(0, 240, 10):
        desk = owner.at(at("12T10:00") + timedelta(minutes=minutes)).desk
        due.SOUND_AT.set(desk.db, desk.now if has_socket else None)
        tick(desk, ["feishu_busy"])
    assert feishu.calls["list_busy"] == polls and len(meetings(owner)) == 1


def test_each_write_of_ours_accounts_for_one_event_and_only_just_after_it(owner, feishu, li):
    owner("task", "add", "Report", "--minutes", "60", "--due", "today")
    owner("calendar", "sync")
    assert [watching.CALENDAR.is_echo(owner.desk) for _ in range(2)] == [True, False]
    owner("task", "drop", "Report")
    owner("calendar", "sync")
    assert not watching.CALENDAR.is_echo(owner.at(at("12T10:02")).desk)
