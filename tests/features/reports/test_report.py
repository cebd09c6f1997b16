from pea.core.records import Goal, Project, Task
from pea.features.planning.goal_steps import goals_without_steps


def test_the_report_sorts_the_week_and_leaves_out_what_is_private(owner):
    goal = Goal(title="Lower cost")
    project = Project(title="Depot", goal_id=goal.id)
    owner.put(goal, project, Task(title="old", status="done", closed_at="2027-01-08T10:00+08:00"))
    owner("task", "add", "model", "--project", "Depot")
    owner("task", "finish", "model")
    owner("task", "add", "deck", "--minutes", "120")
    owner("task", "progress", "deck", "--minutes", "30")
    owner("task", "add", "budget", "--minutes", "3000", "--due", "Thursday")
    owner("task", "add", "offsite", "--due", "2027-01-20")
    owner("task", "add", "biopsy", "--private", "--due", "Friday", "--project", "Depot")
    owner("delegate", "lease", "Priya", "--due", "Friday")
    report = owner("report")
    sections = ("done", "in_progress", "at_risk", "waiting", "next_week")
    assert [[task["title"] for task in report[name]] for name in sections] == [
        [title] for title in ("model", "deck", "budget", "lease", "offsite")
    ]
    text = owner("say", "draft my weekly report")["reply"]
    assert text == report["text"] and "biopsy" not in text
    assert "[Depot] model" in text and "Priya: lease" in text and "Lower cost: 1 of 1" in text
    assert [task["title"] for task in owner("report", "2027-01-06")["done"]] == ["old"]


def test_a_goal_shows_its_next_step_or_that_it_has_none(owner):
    goal = Goal(title="Lower cost")
    owner.put(goal, Project(title="Depot", goal_id=goal.id))
    assert "needs a next step" in owner.text("goal", "list")
    assert [each.id for each in goals_without_steps(owner.desk)] == [goal.id]
    owner("delegate", "lease", "Priya", "--due", "Friday", "--project", "Depot")
    assert "Next: lease (waiting on Priya)" in owner.text("goal", "list", "cost")
    assert not goals_without_steps(owner.desk)
