import pytest

from pea.core.records import MemoryEntry, Milestone, Review, Task
from pea.engine import catalogue
from pea.features.briefs import composing
from pea.features.chat.conversation import press
from pea.features.memory.effects import effects
from pea.features.notices import brief_digest
from pea.features.notices.questions import Questions
from pea.render.text import renderer
from tests.features.briefs import weeks
from tests.features.briefs.weeks import at

TIMES = {
    "morning": at(13, "08:00"),
    "midday": at(13, "13:00"),
    "project": at(13, "17:00"),
    "evening": at(13, "21:00"),
    "weekly": at(17, "20:00"),
}


def composed(owner, kind):
    desk = owner.at(TIMES[kind]).desk
    questions = Questions(desk, is_asked_for=True)
    brief = composing.compose(desk, kind, desk.today, questions)
    return composing.for_owner(desk, kind, brief, brief_digest.gather(desk, kind), None, questions)


def click(owner, kind, label):
    told = composed(owner, kind)
    (chosen,) = (each for each in told.buttons if renderer(owner.desk).body(each.label) == label)
    press(owner.desk, chosen, origin="chat", key=label)


@pytest.mark.parametrize("language", ["zh", "en"])
@pytest.mark.parametrize("week", [weeks.empty, weeks.usual, weeks.overloaded])
def test_each_fits_a_phone_screen_and_its_buttons_are_real(owner, language, week):
    owner("config", "set", "language", language)
    week(owner)
    for kind in TIMES:
        told = composed(owner, kind)
        lines = renderer(owner.desk).body(told).splitlines()
        most = 13 if kind == "morning" else 18
        assert 1 <= len(lines) <= most and all(lines) and "None" not in str(lines), lines
        for call in (call for b in told.buttons if not b.inputs for call in b.calls):
            catalogue.build(call)


def test_the_morning_brief(owner):
    owner("config", "set", "language", "zh")
    weeks.usual(owner)
    assert owner.delivered(TIMES["morning"], "morning")[0].splitlines() == [
        "早报 · 1/13 周三",
        "今天最要紧：给王总发报价（明天截止）→ 09:00，30分钟",
        "会议：10:00 周会",
        "其余：13:00 写预算 1.5小时｜17:20 接大宝",
        "· Codex 本周额度还剩 70%",
        "[1 看通知]",
    ]


@pytest.mark.parametrize(("language", "label"), [("zh", "今天轻一点"), ("en", "Lighter today")])
def test_the_day_can_be_made_lighter(owner, language, label):
    owner("config", "set", "language", language)
    weeks.usual(owner)
    owner("task", "add", "Archive", "--minutes", "10h")
    click(owner, "morning", label)
    assert owner.desk.today in effects(owner.desk).light_days


def test_a_full_morning_offers_ways_out_and_the_choices_for_what_is_owed(owner):
    weeks.overloaded(owner)
    owner("task", "add", "Figures", "--kind", "waiting", "--person", "Wang", "--due", "today")
    owner("tick")
    labels = [each.label.key.rpartition(".")[2] for each in composed(owner, "morning").buttons]
    assert {"move_deadline", "hand_over", "chase", "wait", "done", "overdue"} <= set(labels)
    assert "lighter" not in labels


def test_after_days_away_the_overdue_are_named_once(owner):
    owner("task", "add", "Sign the lease", "--due", "2027-01-13")
    owner("task", "add", "Fix the outage", "--priority", "P0", "--due", "2027-01-20")
    owner("tick")
    texts = {n["kind"]: n["text"] for n in owner.at(at(18, "08:00"))("tick")["delivered"]}
    assert "Sign the lease" in texts["catch_up"] and "Overdue" not in texts["morning"]
    assert "Overdue: Sign the lease" in owner("brief")["text"]
    assert "Overdue: Sign the lease" in owner.delivered(at(19, "08:00"), "morning")[0]


@pytest.mark.parametrize(
    ("language", "asked"),
    [("en", "3 times, so less work on Fridays. Make"), ("zh", "3次，现在每周五少排一些。以后")],
)
def test_a_pattern_is_offered_with_what_it_changes(owner, language, asked):
    owner("config", "set", "language", language)
    effect = {"light_weekdays": [4]}
    owner.put(MemoryEntry(layer="patterns", text="tired", effect=effect, evidence=({}, {}, {})))
    assert asked in owner("review", "weekly")["text"]


def test_midday_is_silent_on_a_day_that_keeps_its_course(owner):
    weeks.usual(owner)
    owner.at(at(13, "09:30"))("task", "finish", "quote")
    assert owner.delivered(TIMES["midday"], "midday") == []
    assert owner.rows(Review, "kind = 'midday'") == []
    assert "has not drifted" in owner.text("brief")


def test_the_midday_repair_is_what_its_button_does(owner):
    weeks.usual(owner)
    assert owner.at(at(13, "07:00"))("task", "edit", "quote", "--due", "today")
    (text,) = owner.delivered(TIMES["midday"], "midday")
    assert not owner.desk.db.value("SELECT 1 FROM schedule_blocks WHERE status = 'missed'")
    click(owner, "midday", "Rebook it")
    blocks = owner("export")["schedule_blocks"]
    (block,) = (b for b in blocks if b["task_id"] == "quote" and b["status"] == "planned")
    assert f"Send Wang the quote → today {block['start'][11:16]}" in text


def test_the_evening_brief(owner):
    weeks.usual(owner)
    owner.at(at(13, "08:00"))("task", "add", "Expenses", "--minutes", "30")
    owner("task", "defer", "Expenses", "tomorrow")
    owner.at(at(13, "09:30"))("task", "finish", "quote", "--minutes", "40")
    lines = owner.at(TIMES["evening"])("brief", "evening")["text"].splitlines()
    assert lines[1] == "Done: Send Wang the quote; 40 min recorded"
    assert lines[2].startswith("Moved: Expenses → tomorrow")
    assert lines[3] == "Still waiting: Li Na · Contract reply (due tomorrow)"
    assert owner.delivered(TIMES["evening"], "evening")[0].splitlines() == [
        "Evening · Wed 13 Jan · Did it happen?",
        "Keeps slipping: Renew the passport (put off 3 times)",
        "[1 Finished Write the budget]  [2 It did not]  [3 Drop “Renew the passport”]",
    ]
    owner("say", "1")
    assert owner.desk.db.get(Task, "budget").status == "done"


def test_the_weekly_review_adds_up_and_keeps_memory_out_of_its_row(owner):
    weeks.usual(owner)
    owner.at(at(13, "09:30"))("block", "confirm", "quote", "finished")
    owner.at(at(13, "15:00"))("block", "confirm", "budget", "missed", "--cause", "Interrupted")
    owner("task", "drop", "budget")
    (text,) = owner.delivered(TIMES["weekly"], "weekly")
    assert "Tired on Friday" in text and "███████░ Launch event 3/3.5" in text
    (row,) = owner.rows(Review, "kind = 'weekly'")
    assert row.period == "2027-W02" and "Tired" not in str(row)
    assert row.figures["by_project"] == [
        {"title": "Launch event", "planned": 210, "actual": 180},
        {"title": None, "planned": 30, "actual": 30},
    ]
    assert row.figures["bias"] == {"ratio": 1.4, "tasks": 2}
    assert row.figures["deviations"] == {"interrupted": 2, "unstated": 1}
    assert row.figures["next_week"]["free_minutes"] == 40 * 60
    click(owner, "weekly", "Make it a rule")
    assert owner.desk.db.get(MemoryEntry, "friday").layer == "profile"


def test_the_project_review_names_what_stalled_and_what_cannot_fit(owner):
    weeks.usual(owner)
    owner.at(TIMES["project"])("task", "edit", "budget", "--minutes", "100h", "--due", "2027-01-22")
    review, warned = owner("review", "project"), owner("plan")["at_risk"][-1]
    assert review["figures"]["stalled"] == [{"id": "site", "days": 12}]
    assert review["figures"]["milestones_at_risk"] == [
        {"id": "draft", "needed": warned["needed"], "free": warned["free"]}
    ]
    assert "Launch event / First draft" in review["text"]
    assert "Write the budget lacks" in review["text"]


def test_a_milestone_shares_its_time_with_other_deadlines(owner):
    owner("config", "set", "scheduling.max_daily_load", "1")
    owner.put(
        Milestone(id="beta", title="Beta", due="2027-01-13"),
        Task(title="Pages", minutes=600, milestone_id="beta"),
    )
    assert owner("review", "project")["figures"]["milestones_at_risk"] == []
    owner.put(Task(title="Tax", minutes=360, due="2027-01-13", priority="P1"))
    tight = owner("review", "project")["figures"]["milestones_at_risk"]
    assert tight == [{"id": "beta", "needed": 16 * 60, "free": 15 * 60}]


def test_showing_a_brief_takes_nothing_from_the_one_that_is_due(owner):
    weeks.usual(owner)
    owner("tick")
    assert "1 notice" in owner("brief")["text"] and owner.rows(Review) == []
    assert "Codex" in owner.delivered(TIMES["morning"], "morning")[0]


def test_a_block_that_a_brief_asks_about_is_not_asked_about_again(owner):
    owner("config", "set", "notifications.ask_after_blocks", "true")
    owner("task", "add", "budget", "--minutes", "2h", "--due", "today")
    told = owner.at(at(12, "13:00"))("tick")["delivered"]
    assert [each["kind"] for each in told if "budget" in each["text"]] == ["midday"]


def test_confirming_two_blocks_of_a_task_gives_one_receipt(owner):
    owner("task", "add", "sort the archive", "--minutes", "10h")
    reply = owner.at(at(12, "21:00"))("settle")["reply"]
    assert reply.count("Progress noted") == 1 and "6 h 45 min spent" in reply
