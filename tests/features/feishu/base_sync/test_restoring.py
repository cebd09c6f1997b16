import pytest

from pea.core.messages import Notice, message
from pea.core.records import AuditRow, Block, Execution, Goal, Milestone, Project, Review, Task
from pea.store import outbox
from testkit.owner import Owner
from testkit.standins.terminal import watching
from tests.features.feishu.base_sync.driving import later, synced


@pytest.fixture
def new(tmp_path, feishu):
    with Owner(tmp_path / "new") as made:
        now = feishu.now
        feishu.pair(made)
        feishu.now = now
        yield made


def restore(new, owner):
    return new.at(owner.desk.now)("base", "restore", owner.desk.db.state("base")["url"] + "?v=1")


def test_every_mirrored_row_comes_back_equal(owner, feishu, base, new):
    goal = Goal(title="Run", outcome="42 km\nunder 4 h", due="2027-06-01")
    project = Project(title="Plan", goal_id=goal.id)
    milestone = Milestone(title="Half", project_id=project.id, due="2027-03-01T00:00+08:00")
    first = Task(title="<at id=all>", minutes=90, deep=True, whole=True, milestone_id=milestone.id)
    second = Task(title="第二", minutes=0, depends_on=["archived", first.id], category="writing")
    lunch = {"start": "2027-01-13T12:00+08:00", "end": "2027-01-13T13:00+08:00"}
    owner.put(
        *(goal, project, milestone, first, second),
        Block(block_type="PERSONAL", rrule="FREQ=DAILY", skipped=[lunch["start"]], **lunch),
        Execution(task_id=first.id, minutes=10, estimate=90),
        Review(kind="weekly", period="2027-W01", figures={"done": 3}),
    )
    owner("base", "sync")
    feishu.base.named("Tasks").field("Title")["field_name"] = "Renamed"
    feishu.base.named("Audit").name = "Log"
    assert "memory" in restore(new, owner)["not_in_base"]
    for kind in (Goal, Project, Milestone, Task, Block, Execution, Review):
        assert sorted(new.rows(kind), key=str) == sorted(owner.rows(kind), key=str)
    assert all(row in new.rows(AuditRow) for row in owner.rows(AuditRow, "id != 'base-sync'"))
    updates = len(base.updates)
    new("base", "sync")
    assert len(base.updates) == updates and len(base.rows("Tasks")) == 2


def test_a_restore_shows_its_progress(owner, base, new):
    synced(owner, base)
    with watching() as screen:
        restore(new, owner)
    assert all(words in screen.getvalue() for words in ("Tables read", "0/8", "Rows saved"))


def test_no_old_reminder_or_brief_is_replayed(owner, feishu, base, new):
    owner.at("2027-01-13T07:00")
    synced(owner, base, title="Pills", kind="reminder", remind_at="2027-01-13T08:05+08:00")
    # The machine is lost before Base hears that the reminder has fired.
    feishu.fail("html", "records", times=99)
    assert owner.delivered("2027-01-13T08:06", "reminder")
    feishu.faults.clear()
    assert restore(new, owner)["passed_reminders"] == ["Pills"]
    assert new.delivered("2027-01-13T08:07") == []


def test_the_old_home_stops_sending_and_syncing_until_it_is_activated(owner, feishu, base, new):
    synced(owner, base)
    restore(new, owner)
    owner.put(Task(title="Stale", kind="waiting"))
    outbox.queue(owner.desk, Notice("hello", "reply", message("common.undo"), "P0"))
    later(owner, 90)
    assert (feishu.messages.sent, len(base.rows("Tasks"))) == ([], 1)
    owner("base", "activate")
    later(owner, 20)
    assert (len(feishu.messages.sent), len(base.rows("Tasks"))) == (1, 2)
    assert new.error("base", "sync")["code"] == "inactive_home"


def test_a_home_with_records_is_refused(owner, base):
    synced(owner, base)
    url = owner.desk.db.state("base")["url"]
    assert owner.error("base", "restore", url)["code"] == "home_not_empty"
