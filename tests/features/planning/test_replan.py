from pea.core.records import AuditRow, Block, Task


def work(owner, title=None):
    blocks = sorted(owner.rows(Block, "block_type = 'WORK'"), key=lambda block: block.start)
    zone = owner.desk.zone
    return [
        f"{block.start.astimezone(zone):%d %H:%M}-{block.end.astimezone(zone):%H:%M}"
        for block in blocks
        if title in (None, block.title)
    ]


def event(start, end, **more):
    return Block(title="Sync", start=f"2027-01-{start}+08:00", end=f"2027-01-{end}+08:00", **more)


def test_a_meeting_moves_one_block_in_place_and_the_reason_is_told_and_audited(owner):
    owner.put(Task(title="Budget", minutes=60), Task(title="Slides", minutes=60))
    ids = {block.id for block in owner.rows(Block)}
    reply = owner("event", "add", "Board", "2027-01-12T10:00", "--minutes", "30")["reply"]
    assert work(owner, "Slides") == ["12 11:00-12:00"] and work(owner, "Budget") == [
        "12 13:00-14:00"
    ]
    assert {block.id for block in owner.rows(Block, "block_type = 'WORK'")} == ids
    assert reply.endswith("1 other task moved.\n[1 See moves]")
    assert owner.rows(AuditRow)[-1].reason == "it clashed with Board"
    moved = "Moved Budget: Tue 12 Jan 10:00–11:00 → Tue 12 Jan 13:00–14:00 (it clashed with Board)"
    assert owner("say", "1")["reply"] == moved


def test_a_block_that_has_started_never_moves(owner):
    owner.put(Task(title="Budget", minutes=120))
    owner.at("2027-01-12T10:30").put(event("12T11:00", "12T11:30"))
    assert work(owner) == ["12 10:00-12:00"]


def test_pinned_work_counts_towards_its_task(owner):
    pinned = event("14T09:00", "14T10:00", block_type="WORK", task_id="t", pinned=True)
    owner.put(Task(id="t", title="Budget", minutes=90), pinned)
    assert work(owner) == ["12 10:00-10:30", "14 09:00-10:00"]


def test_meetings_keep_their_buffer(owner):
    owner.put(event("12T10:00", "12T11:00"), Task(title="Budget", minutes=30))
    assert work(owner) == ["12 11:15-11:45"]


def test_overload_is_told_with_the_arithmetic_and_no_deadline_moves(owner):
    owner("config", "set", "scheduling.max_daily_load", "1")
    owner.put(Task(title="Contract", minutes=300, due="2027-01-12", priority="P1"))
    reply = owner("task", "add", "Slides", "--minutes", "180", "--due", "today", "--priority", "P3")
    assert "8 h needed by Tue 12 Jan, 7 h free" in reply["reply"]
    assert "It does not fit: Slides lacks 1 h" in reply["reply"]
    assert {str(task.due) for task in owner.rows(Task)} == {"2027-01-12"}
    owner("say", "1")
    assert str(owner.rows(Task, "title = 'Slides'")[0].due) == "2027-01-13"


def test_the_cut_that_shrinks_a_task_makes_it_fit(owner):
    owner("config", "set", "scheduling.max_daily_load", "1")
    assert (
        "[2 Shrink it to 7 h]"
        in owner("task", "add", "Bid", "--minutes", "600", "--due", "today")["reply"]
    )
    owner("say", "2")
    assert owner("plan")["at_risk"] == []


def test_working_hours_may_cross_midnight(owner):
    owner("config", "set", "sleep_hours", "05:00-12:00")
    owner("config", "set", "work_hours", "22:00-03:00")
    owner.put(Task(title="Release", minutes=180))
    assert work(owner) == ["12 22:00-01:00"]


def test_a_change_of_zone_moves_work_into_the_new_working_hours(owner):
    owner.put(Task(title="Budget", minutes=60))
    owner("config", "set", "timezone", "Europe/Berlin")
    assert work(owner) == ["12 09:00-10:00"]


def test_waiting_and_reminders_take_no_time_and_a_dependant_waits_for_the_answer(owner):
    owner.put(
        Task(id="w", kind="waiting", title="Figures", due="2027-01-13"),
        Task(kind="reminder", title="Water", remind_at="2027-01-12T15:00+08:00"),
        Task(title="Budget", minutes=60, depends_on=("w",)),
    )
    assert work(owner) == ["14 09:00-10:00"]


def test_a_year_with_no_published_make_up_days_is_admitted_once(owner):
    owner("config", "set", "region", "CN")
    assert "2040" in owner.at("2040-03-01T10:00")("plan")["reply"]
    assert "2040" not in owner("plan")["reply"]


def test_a_dry_run_shows_the_moves_and_changes_nothing(owner):
    owner.put(Task(title="Budget", minutes=60))
    before = owner("export")
    reply = owner("event", "add", "Board", "2027-01-12T10:00", "--dry-run")["reply"]
    assert "Moved Budget" in reply and owner("export") == before


def test_the_arithmetic_runs_to_the_deadline_whose_work_took_the_time(owner):
    owner("config", "set", "scheduling.max_daily_load", "1")
    owner.put(Task(title="Pages", minutes=20 * 60, due="2027-01-14", priority="P1"))
    reply = owner("task", "add", "Slides", "--minutes", "6h", "--due", "2027-01-13")["reply"]
    assert "26 h needed by Thu 14 Jan, 23 h free" in reply and "fit: Slides" in reply


def test_pinned_work_is_not_counted_against_the_free_time_twice(owner):
    owner("config", "set", "scheduling.max_daily_load", "1")
    pinned = event("12T10:00", "12T12:00", block_type="WORK", task_id="t", pinned=True)
    owner.put(Task(id="t", title="Contract", minutes=480, due="2027-01-12"), pinned)
    (short,) = owner("plan")["at_risk"]
    assert short["needed"] - short["free"] == short["lacking"] == 60


def test_a_holiday_takes_no_work_and_its_make_up_day_does(owner):
    owner.at("2025-09-26T19:00+08:00")("config", "set", "region", "CN")
    owner.put(Task(title="Archive", minutes=24 * 60))
    assert sorted({int(each[:2]) for each in work(owner)}) == [9, 28, 29, 30]


def test_a_whole_task_that_finds_no_gap_can_be_let_split(owner):
    reply = owner("task", "add", "Essay", "--minutes", "6h", "--due", "Friday", "--whole")["reply"]
    assert "[1 Let it be split]" in reply
    owner("say", "1")
    assert work(owner) and owner("plan")["at_risk"] == []


def test_a_daily_chore_raises_no_alarm_at_the_weekend(owner):
    owner.at("2027-01-15T08:00")("task", "add", "Plants", "--repeat", "daily", "--minutes", "15")
    assert "does not fit" not in owner("task", "finish", "Plants")["reply"]
    for day in (16, 17):
        told = owner.delivered(f"2027-01-{day}T09:00")
        assert len(told) == 1 and told[0].startswith("Reminder: Plants")
