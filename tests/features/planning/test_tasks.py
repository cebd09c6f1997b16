import pytest

from pea.core.records import Block, Execution, Person, Task


def add(owner, title, *flags):
    return owner("task", "add", title, *flags)


def test_the_receipt_names_weekday_date_and_booked_time(owner):
    reply = add(owner, "quote", "--due", "Thursday 3pm", "--minutes", "2h")["reply"]
    assert "due Thu 14 Jan 15:00" in reply and "Booked: Tue 12 Jan 10:00–12:00" in reply


@pytest.mark.parametrize(
    ("title", "flags", "priority"),
    [
        ("URGENT!!! 紧急 tidy the desk", [], "P2"),
        ("pay or get a penalty", ["--due", "today 15:00"], "P0"),
        ("交罚款", ["--due", "2027-01-14"], "P1"),
        ("courtesy visit", ["--due", "2027-01-14"], "P2"),
        ("slides", ["--due", "2027-01-14", "--person", "Wang"], "P1"),
        ("有空整理照片", [], "P3"),
    ],
)
def test_priority_follows_consequence_deadline_and_person(owner, title, flags, priority):
    owner.put(Person(address="wang@example.com", name="Wang", vip=True))
    task = add(owner, title, *flags)
    assert task["priority"] == priority
    word = {"P0": "critical", "P1": "important", "P2": "normal", "P3": "some day"}[priority]
    assert f"({word}: " in owner.text("why", task["id"])


def test_a_twin_is_pointed_out_but_another_quarter_is_none(owner):
    first = add(owner, "write the Q1 budget")
    assert add(owner, "Write Q1 budget")["duplicate_of"] == first["id"]
    assert add(owner, "write the Q2 budget")["duplicate_of"] is None


def test_a_cycle_is_refused_by_name(owner):
    add(owner, "design")
    add(owner, "build", "--depends-on", "design")
    error = owner.error("task", "edit", "design", "--depends-on", "build")
    assert "design → build" in error["message"] or "build → design" in error["message"]


def test_only_a_named_day_moves_a_deadline_and_the_third_deferral_asks(owner):
    add(owner, "budget", "--due", "2027-01-12")
    assert owner("task", "defer", "budget")["due"] == "2027-01-12"
    assert owner("task", "defer", "budget", "Thursday")["due"] == "2027-01-14"
    assert "Do, shrink or drop?" in owner("task", "defer", "budget", "Friday")["reply"]
    assert owner("task", "start", "budget")["defer_count"] == 0


def test_an_overrun_books_more_and_keeps_the_first_estimate(owner):
    add(owner, "budget", "--minutes", "60")
    task = owner.at("2027-01-12T11:00")("task", "progress", "budget", "--left", "30")
    assert task["minutes"] == 90 and len(task["booked"]) == 1
    owner.at("2027-01-12T11:30")("task", "finish", "budget", "--minutes", "90")
    records = [(each.minutes, each.estimate, each.cause) for each in owner.rows(Execution)]
    assert records == [(60, 60, "underestimated"), (30, 60, None)]


def test_an_early_finish_ends_the_running_block(owner):
    add(owner, "budget", "--minutes", "2h")
    owner("task", "start", "budget")
    assert "took 40 min" in owner.at("2027-01-12T10:40").text("task", "finish", "budget")
    assert [(each.minutes, each.status) for each in owner.rows(Block)] == [(40, "done")]


def test_an_ended_block_is_asked_about_and_booked_again_if_missed(owner):
    owner("config", "set", "notifications.ask_after_blocks", "true")
    add(owner, "budget", "--minutes", "60")
    (question,) = owner.delivered("2027-01-12T11:00", "block_end")
    assert "budget" in question and not owner.rows(Execution)
    owner("block", "confirm", "budget", "missed")
    assert [each.status for each in owner.rows(Block)] == ["missed", "planned"]


def test_moved_work_is_pinned_but_never_over_protected_time(owner):
    owner("protect", "Family", "2027-01-13T15:00/2027-01-13T18:00")
    add(owner, "budget", "--minutes", "60", "--not-before", "2027-01-13")
    refused = owner.error("block", "edit", "budget", "--start", "2027-01-13T16:00")
    assert refused["code"] == "over_protected"
    assert owner("block", "edit", "budget", "--start", "2027-01-13T13:00")["pinned"]
    assert len(owner("event", "add", "Dentist", "2027-01-13T16:00")["collides_with"]) == 1


def test_what_now_fits_the_gap(owner):
    owner("event", "add", "Standup", "2027-01-12T10:20")
    add(owner, "budget", "--minutes", "2h", "--priority", "P1")
    add(owner, "call the bank", "--minutes", "15")
    assert owner("now")["task"]["title"] == "call the bank"
    assert owner("now", "--minutes", "3h")["task"]["title"] == "budget"


def test_a_breakdown_refuses_far_tasks_and_a_milestone_comes_up(owner):
    far = '[{"title": "Study", "tasks": [{"title": "Mock", "due": "2027-03-01"}]}]'
    assert owner.error("goal", "breakdown", "PMP", "--projects", far)["code"] == "too_far"
    assert not owner("goal", "list")["goals"] and not owner.rows(Task)
    near = '[{"title": "Study", "milestones": [{"title": "Mock", "due": "2027-02-01"}]}]'
    owner("goal", "breakdown", "PMP", "--projects", near)
    queued = "SELECT count(*) FROM outbox WHERE kind = 'milestone'"
    for day, count in (("17", 0), ("18", 1), ("19", 1)):
        owner.at(f"2027-01-{day}T10:00")("tick")
        assert owner.desk.db.value(queued) == count


def test_new_facts_rank_a_task_again_unless_the_owner_ranked_it(owner):
    add(owner, "pay the fee", "--due", "Friday")
    add(owner, "tidy the desk", "--priority", "P3")
    edited = owner("task", "edit", "fee", "--due", "today 14:00", "--note", "late fee after that")
    assert edited["priority"] == "P0" and "due within hours" in edited["reply"]
    assert owner("task", "edit", "desk", "--due", "today")["priority"] == "P3"


def test_undo_names_the_task_that_an_id_stood_for(owner):
    owner("task", "drop", add(owner, "renew the passport")["id"])
    assert "renew the passport" in owner("undo")["reply"]


def test_late_deep_work_takes_every_hour_before_its_deadline(owner):
    owner("protect", "Show", "14:00-18:00")
    reply = add(owner, "market research", "--minutes", "5h", "--due", "today")["reply"]
    assert "3 h free" in reply and "lacks 2 h" in reply and "Shrink it to 3 h" in reply


@pytest.mark.parametrize("repeat", ["every day", "every working day until 11 February"])
def test_daily_work_is_first_booked_on_its_own_day(owner, repeat):
    reply = add(owner, "practise", "--minutes", "1h", "--repeat", repeat)["reply"]
    assert "due Wed 13 Jan" in reply and "Booked: Wed 13 Jan" in reply


def test_what_now_offers_lighter_work_on_a_tired_day(owner):
    add(owner, "write the proposal", "--minutes", "2h", "--priority", "P1")
    add(owner, "file the receipts", "--minutes", "15")
    assert owner("now")["task"]["title"] == "write the proposal"
    owner("memory", "note", "tired today", "--kind", "state")
    answer = owner("now")
    assert (answer["task"]["title"], answer["reason"]) == ("file the receipts", "light")


def test_a_goal_can_be_moved_and_closed(owner):
    owner("goal", "add", "Pass the exam", "--due", "2027-05-01")
    owner("goal", "edit", "exam", "--due", "2027-06-01", "--status", "done")
    (goal,) = owner("export")["goals"]
    assert (goal["due"], goal["status"]) == ("2027-06-01", "done")


def test_a_tasks_id_names_its_next_block(owner):
    owner("block", "edit", add(owner, "slides")["id"], "--start", "tomorrow 14:00")
    (block,) = owner.rows(Block)
    assert block.pinned and block.start.astimezone(owner.desk.zone).hour == 14


@pytest.mark.parametrize(
    ("words", "span"),
    [
        ("2027-01-13 10:00-11:00", "Wed 13 Jan 10:00–11:00"),
        ("2027-01-13T10:00-05:00", "Wed 13 Jan 23:00"),
    ],
)
def test_a_range_of_hours_is_no_offset_from_utc(owner, words, span):
    assert span in owner("event", "add", "Call", words)["reply"]


def test_the_receipt_confirms_a_dependency(owner):
    add(owner, "write the deck")
    assert "Waits for: write the deck" in add(owner, "print it", "--depends-on", "deck")["reply"]


def test_what_now_offers_one_sitting_of_a_long_task(owner):
    add(owner, "tidy the archive", "--minutes", "30h")
    assert owner("now")["minutes"] == 180


@pytest.mark.parametrize(
    ("now", "first_block"),
    [
        ("12T10:00", ("12T10:00", "12T12:00")),
        ("12T22:00", ("12T22:00", "12T23:00")),
        ("13T01:00", ("13T09:00", "13T12:00")),
    ],
)
def test_started_work_is_not_booked_over_a_break_or_sleep(owner, now, first_block):
    add(owner, "Sort files", "--minutes", "3h", "--not-before", "tomorrow")
    booked = owner.at(f"2027-01-{now}")("task", "start", "files")["booked"]
    assert (booked[0]["start"][8:16], booked[0]["end"][8:16]) == first_block


@pytest.mark.parametrize(("clock", "due"), [("9am", "2027-01-13"), ("9:30am", "2027-01-13T09:30")])
def test_daily_work_gets_no_deadline_that_it_could_never_keep(owner, clock, due):
    task = add(owner, "Water plants", "--repeat", f"every day at {clock}", "--minutes", "15")
    assert task["due"][:16] == due and "does not fit" not in task["reply"]


def test_an_article_hides_no_twin(owner):
    first = add(owner, "Pay rent")
    assert add(owner, "Pay the rent")["duplicate_of"] == first["id"]


def test_a_task_is_shown_with_its_priority(owner):
    add(owner, "budget")
    assert "Priority: normal" in owner.text("task", "show", "budget")
