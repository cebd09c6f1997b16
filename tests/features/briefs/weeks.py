"""An owner's records for an empty, a usual and an overloaded Wednesday 13 January 2027."""

from pea.core.records import Block, Execution, Goal, MemoryEntry, Milestone, Project, Task
from testkit.standins.phone import queue

WORDS = {
    "quote": ("给王总发报价", "Send Wang the quote"),
    "budget": ("写预算", "Write the budget"),
    "slides": ("做发布会幻灯片", "Launch slides"),
    "passport": ("换护照", "Renew the passport"),
    "contract": ("合同回复", "Contract reply"),
    "li": ("李娜", "Li Na"),
    "meeting": ("周会", "Team meeting"),
    "pickup": ("接大宝", "School pick-up"),
    "goal": ("发布新产品", "Launch the product"),
    "launch": ("发布会", "Launch event"),
    "site": ("官网改版", "Website"),
    "draft": ("初稿", "First draft"),
    "pattern": ("周五下午很累", "Tired on Friday afternoons"),
    "notice": ("Codex 本周额度还剩 70%", "70% of this week's Codex quota is unused"),
    "long": (
        "整理第四季度各区域渠道销售数据并和财务逐项核对差异后写成报告",
        "Collect every region's fourth-quarter sales and reconcile them with finance",
    ),
}


def at(day, clock):
    return f"2027-01-{day:02}T{clock}+08:00"


def word(owner, name):
    return WORDS[name][owner.desk.settings.language == "en"]


def empty(owner):
    owner.at(at(13, "07:00"))("plan", "--once", "first")


def usual(owner):
    def says(name):
        return word(owner, name)

    owner.at(at(1, "19:00")).put(
        Goal(id="goal", title=says("goal")),
        Project(id="launch", title=says("launch"), goal_id="goal"),
        Project(id="site", title=says("site")),
    )
    owner.at(at(12, "19:00")).put(
        Milestone(id="draft", title=says("draft"), project_id="launch", due="2027-01-22"),
        Task(id="slides", title=says("slides"), minutes=120, project_id="launch", status="done"),
        Block(
            block_type="WORK",
            task_id="slides",
            start=at(12, "09:00"),
            end=at(12, "11:00"),
            status="done",
        ),
        Execution(task_id="slides", outcome="done", minutes=180, estimate=120, cause="interrupted"),
        Task(id="quote", title=says("quote"), minutes=30, due="2027-01-14", priority="P1"),
        Task(id="budget", title=says("budget"), minutes=90, due="2027-01-15", milestone_id="draft"),
        Task(id="passport", title=says("passport"), defer_count=3, not_before="2027-01-18"),
        Execution(task_id="passport", outcome="deferred"),
        Task(kind="waiting", title=says("contract"), person=says("li"), due="2027-01-14"),
        Block(title=says("meeting"), start=at(13, "10:00"), end=at(13, "11:00")),
        Block(title=says("meeting"), start=at(14, "09:30"), end=at(14, "10:00")),
        Block(
            block_type="PERSONAL", title=says("pickup"), start=at(13, "17:20"), end=at(13, "19:00")
        ),
        MemoryEntry(id="friday", layer="patterns", text=says("pattern"), evidence=({}, {}, {})),
    )
    queue(owner.at(at(13, "07:00")), says("notice"), "P2", "quota")


def overloaded(owner):
    usual(owner)
    long = word(owner, "long")
    for n in range(8):
        owner.at(at(2, "19:00")).put(Goal(title=long), Project(id=f"p{n}", title=f"{n} {long}"))
    rows = []
    for n in range(8):
        rows += [
            Milestone(id=f"m{n}", title=f"{n} {long}", project_id=f"p{n}", due="2027-01-14"),
            Task(
                id=f"t{n}", title=f"{n} {long}", minutes=240, due="2027-01-14", milestone_id=f"m{n}"
            ),
            Task(title=f"{n} {long}", due="2027-01-11", defer_count=4),
            Task(kind="waiting", title=f"{n} {long}", person=word(owner, "li")),
            Block(title=long, start=at(13, f"{11 + n}:00"), end=at(13, f"{11 + n}:20")),
            Execution(task_id=f"t{n % 5}", minutes=15 * (n + 1), cause=f"{n} {long}"),
        ]
        queue(owner.at(at(13, "07:00")), f"{n} {long}", "P2", "alert")
        queue(owner, f"noise {n}", "P3")
    owner.put(*rows)
