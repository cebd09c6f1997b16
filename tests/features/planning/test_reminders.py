from pea.core.records import Task


def remind(owner, title, *flags):
    return owner("task", "add", title, "--kind", "reminder", *flags)


def test_a_reminder_fires_once_on_the_minute_and_says_when_it_is_late(owner):
    remind(owner, "water", "--remind-at", "2027-01-12T15:00")
    remind(owner, "tea", "--remind-at", "2027-01-12T16:00")
    assert not owner.delivered("2027-01-12T14:59", "reminder")
    (prompt,) = owner.delivered("2027-01-12T15:00", "reminder")
    (late,) = owner.delivered("2027-01-12T17:00", "reminder")
    assert "late" not in prompt and "tea (late" in late


def test_a_clock_deadline_is_announced_but_not_in_sleep(owner):
    owner("task", "add", "quote", "--due", "2027-01-13T15:00")
    owner("task", "add", "upload", "--due", "2027-01-13T02:00")
    assert "upload" in owner.delivered("2027-01-12T22:45", "reminder")[0]
    assert not owner.delivered("2027-01-13T13:59", "reminder")
    assert "quote" in owner.delivered("2027-01-13T14:00", "reminder")[0]
    assert not owner.delivered("2027-01-13T14:01", "reminder")


def test_must_not_miss_repeats_until_acknowledged(owner):
    remind(owner, "pills", "--remind-at", "2027-01-12T15:00", "--must-not-miss")
    counts = [len(owner.delivered(f"2027-01-12T15:{at}", "reminder")) for at in ("00", "05", "10")]
    owner("task", "ack", "pills")
    assert counts == [1, 0, 1] and not owner.delivered("2027-01-12T15:20", "reminder")


def test_snooze_and_done_leave_the_next_occurrence_alone(owner):
    remind(owner, "pills", "--repeat", "every day at 9pm")
    owner.delivered("2027-01-12T21:00")
    owner("task", "snooze", "pills", "--minutes", "30")
    assert owner.delivered("2027-01-12T21:30", "reminder")
    assert owner("task", "finish", "pills")["remind_at"].startswith("2027-01-13T21:00")
    assert owner("task", "skip", "pills")["remind_at"].startswith("2027-01-14T21:00")


def test_a_follow_up_comes_once_and_closes_with_its_task(owner):
    owner("task", "add", "figures", "--kind", "waiting", "--person", "Li", "--due", "2027-01-12")
    owner("task", "add", "budget", "--depends-on", "figures", "--minutes", "0")
    assert "Li" in owner.delivered("2027-01-12T17:00", "follow_up")[0]
    assert not owner.delivered("2027-01-12T17:30", "follow_up")
    owner("task", "finish", "budget")
    assert {task.status for task in owner.rows(Task)} == {"done"}


def test_days_away_bring_one_catch_up(owner):
    for number in range(6):
        owner("task", "add", f"report {number}", "--due", "2027-01-13")
    owner("tick")
    (told,) = owner.delivered("2027-01-18T11:00", "catch_up")
    assert "6 tasks are overdue" in told and told.count("report") == 3
    owner("task", "finish", "report 1")
    assert not owner.delivered("2027-01-18T11:05", "catch_up")


def test_many_late_reminders_come_as_one_list(owner):
    titles = ["water", "tea", "post", "plants"]
    for hour, title in enumerate(titles, start=11):
        remind(owner, title, "--remind-at", f"2027-01-12T{hour}:00")
    (told,) = owner.delivered("2027-01-12T17:00", "reminder")
    assert all(title in told for title in titles)
    assert not owner.delivered("2027-01-12T17:01", "reminder")


def test_a_spent_reminder_stays_open_for_a_day(owner):
    remind(owner, "water", "--remind-at", "2027-01-12T15:00")
    remind(owner, "tea", "--remind-at", "2027-01-20T15:00")
    owner.delivered("2027-01-12T15:00")
    for night, still_open in (("13", {"water", "tea"}), ("14", {"tea"})):
        owner.at(f"2027-01-{night}T03:30")("nightly")
        assert {task.title for task in owner.rows(Task, "status = 'open'")} == still_open


def test_a_promise_comes_up_on_its_day_unless_it_is_kept(owner):
    for title in ("slides", "figures"):
        owner("task", "add", title, "--person", "Wang", "--due", "2027-01-14")
    owner("task", "finish", "figures")
    owner.delivered("2027-01-13T10:00")
    told = [
        *owner.delivered("2027-01-14T09:00"),
        *owner.delivered("2027-01-14T12:30"),
    ]
    assert "\n".join(told).count("Owed to Wang today") == 1
    assert "Owed to Wang today: slides" in "\n".join(told)
