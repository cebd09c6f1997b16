import random
from datetime import timedelta
from statistics import mean

import pytest

from pea.core.records import Block, MemoryEntry, Task
from pea.engine.execute import execute
from pea.features.chat.model_context import digest
from pea.features.memory.effects import meeting_bans
from pea.features.memory.habits import habit
from pea.features.memory.upkeep import MaintainMemory
from pea.features.planning.capacity import remaining_minutes

WEEK = list(range(7))


def barred(days, hours):
    return {"no_work": [days, hours], "no_meetings": [days, hours]}


def next_day(owner, days=1):
    owner.at(owner.desk.now + timedelta(days=days))
    execute(owner.desk, [MaintainMemory()], actor="tick", reason="night")


def minutes_on(owner, day):
    zone = owner.desk.zone
    return sum(b.minutes for b in owner.rows(Block) if b.start.astimezone(zone).day == day)


def test_a_tired_day_is_lighter_and_leaves_no_trace(owner):
    owner.at("2027-01-12T08:00").put(*(Task(title=f"Part {n}", minutes=15) for n in range(40)))
    usual = minutes_on(owner, 12)
    assert "less and lighter work" in owner("memory", "note", "so tired")["reply"]
    assert 0 < minutes_on(owner, 12) <= usual / 2 + 15
    next_day(owner, 7)
    assert owner.rows(MemoryEntry) == []


def test_a_day_of_illness_takes_no_work(owner):
    owner.put(Task(title="Budget", minutes=60))
    owner("memory", "note", "I'm ill today")
    assert (minutes_on(owner, 12), minutes_on(owner, 13)) == (0, 60)


def test_a_correction_lifts_its_task(owner):
    owner.put(*(Task(title=f"Part {n}", minutes=180) for n in range(6)), Task(title="LangGraph"))
    owner("memory", "note", "it should not slip", "--kind", "correction", "--task", "LangGraph")
    (block,) = owner.rows(Block, "title = 'LangGraph'")
    assert block.start == owner.desk.now


@pytest.mark.parametrize(
    ("words", "effect"),
    [
        ("From now on, no work on Friday afternoons", {"no_work": [[4], "12:00-18:00"]}),
        ("以后周五下午不要排工作", {"no_work": [[4], "12:00-18:00"]}),
        ("以后早上10点前别排任务", {"no_work": [list(range(7)), "00:00-10:00"]}),
        ("never schedule anything after 5pm on Mondays", barred([0], "17:00-00:00")),
        ("以后周一三两点到四点不排工作", {"no_work": [[0, 2], "14:00-16:00"]}),
        ("I do my best deep work in the afternoon", {"deep_hours": "12:00-18:00"}),
        ("from now on deep work in the afternoon", {"deep_hours": "12:00-18:00"}),
        ("no deep thinking in the afternoon", {}),
        ("以后周五下午不要安排会议", {"no_meetings": [[4], "12:00-18:00"]}),
        ("以后周五下午不排会", {"no_meetings": [[4], "12:00-18:00"]}),
        ("以后周五下午，别给我约会议", {"no_meetings": [[4], "12:00-18:00"]}),
        ("no meetings before 10", {"no_meetings": [WEEK, "00:00-10:00"]}),
        ("no calls before 9 or after 6pm", {"no_meetings": [WEEK, "00:00-09:00,18:00-00:00"]}),
        ("以后会议都放下午", {"no_meetings": [WEEK, "00:00-12:00,18:00-00:00"]}),
        (
            "no meetings on Monday mornings or Friday afternoons",
            {"no_meetings": [[0], "00:00-12:00"], "more": [{"no_meetings": [[4], "12:00-18:00"]}]},
        ),
        ("nothing after 18:00", barred(WEEK, "18:00-00:00")),
        ("以后7点以后不要安排任何事", barred(WEEK, "19:00-00:00")),
        ("我周三5点下班", barred([2], "17:00-00:00")),
        ("lunch at 12:30", {"lunch": "12:30-13:30"}),
        ("以后12点半到2点午休", {"lunch": "12:30-14:00"}),
        ("writing in the morning", {"kind_hours": ["writing", "00:00-12:00"]}),
        ("以后邮件都下午处理", {"kind_hours": ["contact", "12:00-18:00"]}),
        ("no meetings on Fridays unless it is the board", {}),
        ("no meetings with Sam on Fridays", {}),
        ("以后周五下午可以排会了", {}),
        ("no coffee after 3pm", {}),
        ("I prefer tea", {}),
    ],
)
def test_a_preference_binds_only_as_its_words_say(words, effect):
    assert habit(words) == effect


def test_a_ban_on_meetings_is_found_with_the_owners_words(owner):
    owner("memory", "note", "no meetings on Friday afternoons", "--kind", "preference")
    (ban,) = meeting_bans(owner.desk, owner.desk.now, owner.desk.now + timedelta(days=7))
    assert f"{ban.start.astimezone(owner.desk.zone):%a %H:%M}" == "Fri 12:00"
    assert ban.text == "no meetings on Friday afternoons"


def test_lunch_moves_the_midday_break_and_only_the_latest_time_holds(owner):
    owner.put(Task(title="Budget", minutes=240))
    for words in ("lunch at 11:30", "lunch at 12:30"):
        owner("memory", "note", words, "--kind", "preference")
    assert len(owner.rows(MemoryEntry)) == 1
    lunch = owner.desk.local_now.replace(hour=12, minute=30)
    assert not any(
        b.start < lunch + timedelta(hours=1) and b.end > lunch for b in owner.rows(Block)
    )


def test_an_agent_cannot_make_a_remark_permanent(owner, monkeypatch):
    monkeypatch.setenv("PEA_HOST", "hermes")
    owner("memory", "note", "research should come first", "--kind", "preference")
    assert owner("memory", "show")["profile"] == []


def test_what_recurs_becomes_a_pattern_and_only_the_owner_makes_it_last(owner, monkeypatch):
    for week in range(3):
        assert owner("memory", "show")["patterns"] == []
        owner("memory", "note", f"tired, week {week}")
        next_day(owner, 7)
    (pattern,) = owner("memory", "show")["patterns"]
    assert pattern["effect"] == {"light_weekdays": [1]} and len(pattern["evidence"]) == 3
    with monkeypatch.context() as host:
        host.setenv("PEA_HOST", "hermes")
        assert owner.error("memory", "confirm", pattern["id"])["code"] == "needs_owner"
    owner("memory", "confirm", pattern["id"])
    next_day(owner, 60)
    assert "less work on Tuesdays" in owner.text("memory", "show")


def test_a_pattern_fades_when_contradicted(owner):
    for words in ("tired", "tired", "tired", "feeling great"):
        owner("memory", "note", words)
        next_day(owner, 7)
    assert owner("memory", "show")["patterns"] == []


def test_an_entry_can_be_edited_and_forgotten_and_a_secret_is_refused(owner):
    owner("memory", "note", "no work on Fridays", "--kind", "preference")
    edited = owner("memory", "edit", "Fridays", "no work on Monday mornings")["entry"]
    assert edited["effect"] == {"no_work": [[0], "00:00-12:00"]}
    owner("memory", "forget", "Monday")
    for secret in ("my password is hunter22", "the safe opens with 7391-4482", "门禁密码8842"):
        assert owner.error("memory", "note", secret)["code"] == "secret"
    assert owner.rows(MemoryEntry) == []


def write_for_a_month(owner, actual):
    errors = []
    for day in range(30):
        owner.put(task := Task(title=f"Chapter {day}", minutes=80, category="writing"))
        errors.append(abs(remaining_minutes(owner.desk, [task])[task.id] - (took := actual(day))))
        owner("task", "finish", task.id, "--minutes", took)
        next_day(owner)
        yield errors[-1], abs(80 - took)


def test_a_learned_bias_at_least_halves_the_estimate_error_over_a_month(owner):
    rng = random.Random(1)
    days = list(write_for_a_month(owner, lambda _: round(120 * rng.lognormvariate(0, 0.1))))
    assert mean(learned for learned, _ in days) <= mean(naive for _, naive in days) / 2
    owner("memory", "forget", "writing")
    next_day(owner)
    assert owner.rows(MemoryEntry) == []


def test_one_bad_day_teaches_no_bias(owner):
    for _ in write_for_a_month(owner, lambda day: 400 if day == 2 else 80):
        assert owner.rows(MemoryEntry) == []


def test_the_context_is_bounded_and_puts_the_nearest_deadline_first(owner):
    many = [Task(title=f"Errand {n} " * 30) for n in range(300)]
    owner.put(*many, Task(title="Quote", due="2027-01-13"))
    text = digest(owner.desk)
    assert len(text) <= 2400 and "Quote" in text.splitlines()[2]


def test_the_receipt_of_a_lift_gives_the_true_reason_and_every_piece(owner):
    owner.put(Task(title="Expenses", minutes=120), Task(title="LangGraph", minutes=180))
    owner("memory", "note", "not later", "--kind", "correction", "--task", "LangGraph")
    told = owner.text("why")
    assert "10:00–12:00, Tue 12 Jan 13:00–14:00 (you said that it should not slip)" in told
    assert "room for Expenses" not in told and "unbooked" not in told


def test_a_reworded_state_holds_as_its_new_words_say(owner):
    owner("memory", "note", "tired today")
    for words, effect in [
        ("off sick tomorrow", {"days_off": ["2027-01-13"]}),
        ("feeling better", {}),
        ("tired today", {"light_days": ["2027-01-12"]}),
        ("at the office", {}),
    ]:
        (entry,) = owner.rows(MemoryEntry)
        assert owner("memory", "edit", entry.id, words)["entry"]["effect"] == effect


def test_what_is_said_twice_in_a_day_is_forgotten_at_once(owner):
    owner("memory", "note", "tired today")
    owner.at("2027-01-12T11:00")("memory", "note", "tired today")
    owner("memory", "forget", "tired")
    assert owner.rows(MemoryEntry) == []


def test_a_correction_finds_its_task_as_any_command_does(owner):
    owner.put(Task(id="a", title="Budget"), Task(title="Budget review"))
    correction = ("memory", "note", "this should not slip", "--kind", "correction", "--task")
    assert owner(*correction, "budget")["entry"]["effect"] == {"lift": "a"}
    assert owner.error(*correction, "budg")["code"] == "ambiguous"


@pytest.mark.parametrize("words", ["你记住了什么", "你都记得哪些", "记住了什么", "我的记忆"])
def test_asking_what_is_remembered_shows_it(owner, words):
    owner("say", "以后周五下午不排会")
    answer = owner("say", words)
    assert "周五下午不排会" in answer["reply"] and not answer["asked"]
