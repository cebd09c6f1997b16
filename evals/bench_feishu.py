"""The calls and the waits of a simulated month against the loopback Feishu.

python -m evals.bench_feishu [socket] [cron] [--days N]
"""

import argparse
import random
import sqlite3
import sys
import tempfile
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from datetime import date, datetime, timedelta
from pathlib import Path
from typing import Any

from pea.core.clock import Clock
from pea.core.records import Task, new_id
from pea.engine.tick import tick
from pea.features.chat import open_choices
from pea.features.chat.conversation import hear, press
from pea.features.feishu.api.budget import Budget
from pea.features.feishu.base_sync.audit import SYNC_ROW
from pea.features.feishu.bot.answering import Answering
from pea.features.feishu.bot.connection import Connection
from pea.features.feishu.bot.history_reader import HistoryReader
from pea.features.feishu.bot.listener import Listener
from pea.features.feishu.bot.server import app_of
from pea.features.feishu.calendar.wishes import invitations
from pea.features.feishu.channel.sending import FeishuChannel
from pea.features.notices.channels import Outgoing
from pea.store.desk import Desk
from testkit.owner import Owner
from testkit.serving import eventually
from testkit.standins.feishu import Feishu

START = datetime.fromisoformat("2027-01-01T00:00+08:00")
# A day's thirty messages. Eighteen of them change a record.
DAY = ["add"] * 6 + ["finish"] * 6 + ["remind"] * 4 + ["defer"] * 2 + ["ask"] * 9 + ["chat"] * 3
# What others do each day, and the owner's three further messages that involve a colleague.
OTHERS = ["meeting"] * 5 + ["edit"] * 3 + ["given", "delivered"]
TEAMWORK = ["delegate", "accept", "free"]
_VERBS = ("draft", "review", "update", "prepare", "outline", "revise", "check", "write")
_NAMES = ("Alder", "Birch", "Cedar", "Dune", "Ember", "Fjord", "Grove", "Heath", "Islet", "Kestrel")
_REFERENTS = ("budget", "roadmap", "slides", "contract", "survey", "invoice", "manual", "proposal")
_SOON = "SELECT title FROM tasks WHERE kind = 'task' AND status = 'open' ORDER BY due LIMIT 4"
_MEETING = "SELECT 1 FROM schedule_blocks WHERE source = 'feishu' AND start = ?"
_GIVEN = "SELECT 1 FROM tasks WHERE source = 'feishu-task:' || ?"
_DELIVERED = "SELECT 1 FROM feishu_task_links WHERE id = ? AND NOT is_open"
_PENDING = 'SELECT "table", id FROM base_pending WHERE id != ?'


class Writer:
    """Makes up the owner's messages."""

    def __init__(self) -> None:
        self.chance, self.serial = random.Random(1), 0

    def title(self) -> str:
        self.serial += 1
        verb, name, thing = map(self.chance.choice, (_VERBS, _NAMES, _REFERENTS))
        return f"{verb} the {name}{self.serial} {thing}"

    def message(self, kind: str, store: Path, today: date) -> str:
        choose = self.chance.choice
        with closing(sqlite3.connect(store)) as db:
            soon = [row[0] for row in db.execute(_SOON)]
        if kind in ("finish", "defer") and soon:
            return f"{soon[0]} is done" if kind == "finish" else f"push {soon[-1]} to tomorrow"
        if kind == "add":
            due = today + timedelta(days=self.chance.randint(2, 9))
            minutes = choose((30, 45, 60))
            return f"I need to {self.title()} by {due:%B} {due.day}, about {minutes} minutes"
        if kind == "remind":
            return (
                f"remind me to {self.title()} tomorrow at {choose(('9am', '11am', '2pm', '5pm'))}"
            )
        return choose(("what's on today?", "what should I do now?")) if kind == "ask" else "thanks"

    def backlog(self, today: date, count: int) -> list[Task]:
        return [
            Task(
                title=self.title(),
                minutes=self.chance.choice((30, 45, 60)),
                due=today + timedelta(days=3 + number // 3),
            )
            for number in range(count)
        ]


@contextmanager
def set_up(now: datetime) -> Iterator[tuple[Owner, Feishu]]:
    with (
        tempfile.TemporaryDirectory() as folder,
        Owner(Path(folder), now.isoformat()) as owner,
        Feishu() as feishu,
    ):
        feishu.pair(owner)
        owner("base", "setup")
        owner.desk.db.set_state("feishu_history_from", now)
        yield owner, feishu


class Socket:
    """The parts of `pea serve`, stepped by the simulated clock instead of by their threads."""

    def __init__(self, owner: Owner, feishu: Feishu) -> None:
        self.feishu, self.stopping = feishu, threading.Event()
        self.connection, self.listener = Connection(self.stopping), Listener(threading.Event())
        self.answering, self.catch_up = (
            Answering(owner.desk),
            HistoryReader(owner.desk, self.connection),
        )
        self.thread = threading.Thread(target=self._hold, args=[owner.home, owner.desk.clock])

    def _hold(self, home: Path, clock: Clock) -> None:
        with Desk(home, clock) as desk:
            app = app_of(desk)
            self.connection.hold(lambda: app, lambda event: self.listener.receive(desk, event))

    def __enter__(self) -> "Socket":
        self.thread.start()
        eventually(self.feishu.socket.connected.is_set)
        return self

    def __exit__(self, *_: object) -> None:
        self.stopping.set()
        self.thread.join()

    def step(self) -> None:
        while self.feishu.socket.deliveries:
            assert self.feishu.socket.deliveries.pop().wait(30) == {"code": 200}
        self.catch_up.step(self.listener.heard_at)
        self.answering.step()


class Freshness:
    """The longest wait of each kind, in minutes."""

    def __init__(self) -> None:
        self.since: dict[tuple[str, Any], datetime] = {}
        self.longest: Counter[str] = Counter()

    def note(self, now: datetime, waiting: set[tuple[str, Any]]) -> None:
        self.since = {each: self.since.get(each, now) for each in waiting}
        for (kind, _), since in self.since.items():
            waited = (now - since) // timedelta(minutes=1) + 1
            self.longest[kind] = max(self.longest[kind], waited)


class Team:
    """A colleague who gives and takes Feishu tasks, and calls the meetings."""

    def __init__(self, owner: Owner, feishu: Feishu, writer: Writer) -> None:
        self.desk, self.feishu, self.writer = owner.desk, feishu, writer
        self.colleague = feishu.contacts.add("Priya")
        owner("people", "add", "Priya", "--feishu-id", self.colleague)
        owner("calendar", "authorize")
        self.awaited: set[tuple[str, str]] = set()

    def call_meeting(self, start: datetime) -> None:
        title, end = f"Forum{start:%d%H} sync", start + timedelta(minutes=30)
        self.feishu.calendar.meet(title, start, end, "needs_action", by=self.colleague)

    def act(self, kind: str) -> None:
        tasks = self.feishu.tasks
        if kind == "given":
            given = tasks.give(self.writer.title(), self.colleague, self.desk.now + timedelta(5))
            self.awaited.add((_GIVEN, given["guid"]))
            return
        theirs = (each for each in tasks.all.values() if each.get("extra"))
        # Three stay open.
        for task in [each for each in theirs if each["status"] == "todo"][:-3]:
            tasks.finish(task)
            self.awaited.add((_DELIVERED, task["guid"]))

    def message(self, kind: str) -> str:
        if kind == "delegate":
            return f"ask Priya to {self.writer.title()} by next Friday"
        if kind == "accept" and (coming := invitations(self.desk)):
            return f"accept {coming[-1].title}"
        return "when are Priya and I both free for an hour tomorrow?"

    def tap(self) -> None:
        """The owner takes each offer and approves it. A tap is answered without a call."""
        for _ in range(2):
            offer = open_choices.recent(self.desk)[0]
            for each in offer.message.buttons:
                if each.calls and each.calls[0].command in ("feishu send", "approve"):
                    press(self.desk, each, origin="feishu", key=new_id())

    def waiting(self) -> set[tuple[str, Any]]:
        self.awaited = {each for each in self.awaited if not self.desk.db.value(*each)}
        return {("Feishu tasks", each) for each in self.awaited}


def month(has_socket: bool, days: int) -> None:
    writer, freshness, edits, meetings = Writer(), Freshness(), {}, []
    chance, slowest = writer.chance, 1.0
    with set_up(START) as (owner, feishu), ExitStack() as stack:
        desk = owner.desk
        owner.put(*writer.backlog(desk.today, 30))
        owner("base", "sync")
        team = Team(owner, feishu, writer)
        socket = stack.enter_context(Socket(owner, feishu)) if has_socket else None
        for day in (START + timedelta(days=number) for number in range(days)):
            kinds = chance.sample(every := [*DAY, *OTHERS, *TEAMWORK], len(every))
            plan = dict(zip(chance.sample(range(8 * 60, 22 * 60), len(kinds)), kinds, strict=True))
            slots = chance.sample((9, 10, 11, 13, 14, 15, 16, 17), 5)
            for minute in range(24 * 60):
                owner.at(now := day + timedelta(minutes=minute))
                kind = plan.get(minute)
                if kind == "meeting":
                    start = day + timedelta(days=2, hours=slots.pop())
                    team.call_meeting(start)
                    meetings.append(start)
                elif kind == "edit":
                    rows = feishu.records.rows("Tasks")
                    free = [k for k, row in rows.items() if "Note" not in row and "Due" in row]
                    edits[note := f"note {now}"] = chance.choice(free[-30:])
                    feishu.records.edit("Tasks", edits[note], {"Note": note, "Minutes": 75})
                elif kind in OTHERS:
                    team.act(kind)
                elif kind:
                    if kind in TEAMWORK:
                        text = team.message(kind)
                    else:
                        text = writer.message(kind, owner.home / "pea.db", desk.today)
                    if socket:
                        feishu.messages.write(text)
                    else:
                        # A host would carry the reply, but from the same tenant's quota.
                        reply = hear(desk, text, origin="cli").message
                        FeishuChannel(desk).send(Outgoing(str(now), "reply", reply))
                if socket:
                    socket.step()
                if kind in (*TEAMWORK, "finish"):
                    team.tap()
                tick(desk)
                edited, met = "SELECT 1 FROM tasks WHERE note = ?", _MEETING
                edits = {
                    note: row for note, row in edits.items() if not desk.db.value(edited, note)
                }
                meetings = [start for start in meetings if not desk.db.value(met, start)]
                freshness.note(
                    now,
                    {("edits from Base", note) for note in edits}
                    | {("meetings", start) for start in meetings}
                    | team.waiting()
                    | {
                        (
                            "tasks to Base" if row[0] == "tasks" else "other tables to Base",
                            tuple(row),
                        )
                        for row in desk.db.run(_PENDING, SYNC_ROW)
                    },
                )
            slowest = max(slowest, Budget.of(owner.at(day).desk).stretch)
            so_far = f"{feishu.counted} calls, waits {dict(freshness.longest)}"
            print(f"  day {day.day}: {so_far}", file=sys.stderr)
        print(
            f"{days} days {'with' if has_socket else 'without'} the socket: {feishu.counted} calls"
        )
        print("  by route:", dict((+feishu.calls).most_common(24)))
        done = "SELECT kind, count(*) FROM feishu_requests WHERE state = 'done' GROUP BY kind"
        print("  approved and done:", dict(map(tuple, desk.db.run(done))))
        print("  longest wait in minutes:", dict(freshness.longest))
        changes = desk.db.value("SELECT count(*) FROM batches WHERE actor = 'owner' AND undoable")
        errors = desk.counted("errors", START.date())
        print(
            f"  messages that changed a record: {changes}; errors: {errors}; slowed: {slowest:.2f}x"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["socket", "cron"])
    parser.add_argument("--days", type=int, default=31)
    asked = parser.parse_args()
    for part in asked.parts:
        month({"socket": True, "cron": False}[part], asked.days)


if __name__ == "__main__":
    main()
