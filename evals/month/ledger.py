"""Holds the diary against the store. It imports nothing from `pea`, and takes no word of it.

Each claim returns how many things it checked, and what it found wrong.
"""

import json
import re
import sqlite3
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import Any

import yaml

from evals.month import outward
from evals.month.diary import RETRY_SECONDS, Called, Diary, Due, Finding, Reach, Said, Shown
from evals.month.mirror import differences

Row = dict[str, Any]

_REPEAT, _KEPT = "(Possible repeat)", "I have kept your message"
# The usual and the longest pause between two polls of a mailbox, and a minute for rounding.
_POLL_SECONDS, _POLL_RETRY_SECONDS = 3 * 60, 61 * 60
# By its heading, the hours in which a brief may come.
_BRIEF_HOURS = {"Morning": (8, 9, 10), "Evening": (21, 22)}
_SLEEP_HOURS = (23, 0, 1, 2, 3, 4, 5, 6)
_AUDITED = (
    *("goals", "projects", "milestones", "tasks", "schedule_blocks"),
    *("execution_records", "reviews", "memory", "people", "notes"),
)
# Where to find what a message or a call has made, and how to know it.
_EFFECTS: dict[str, tuple[str, str, Callable[[Row], object]]] = {
    "task": ("tasks", "title", lambda row: row["kind"] == "task"),
    "reminder": ("tasks", "title", lambda row: row["kind"] == "reminder"),
    "finished": ("tasks", "title", lambda row: row["status"] == "done"),
    "waiting": ("tasks", "title", lambda row: row["kind"] == "waiting" and row["person"]),
    "promise": ("tasks", "title", lambda row: row["kind"] == "task" and row["person"]),
    "appointment": ("schedule_blocks", "title", lambda row: row["block_type"] == "EVENT"),
    "trip": ("schedule_blocks", "place", lambda row: row["is_trip"]),
    "note": ("notes", "text", bool),
}


class Ledger:
    def __init__(self, diary: Diary, home: Path) -> None:
        self.diary = diary
        self.settings = yaml.safe_load((home / "settings.yaml").read_text())
        with closing(sqlite3.connect(home / "pea.db")) as db:
            db.row_factory = sqlite3.Row
            self.schema = db.execute("PRAGMA user_version").fetchone()[0]
            self.integrity = db.execute("PRAGMA integrity_check").fetchone()[0]
            names = (*_AUDITED, "assistant_actions", "inbox", "mails", "drafts", "outbox")
            self.tables: dict[str, list[Row]] = {
                name: [dict(row) for row in db.execute(f"SELECT * FROM {name} ORDER BY rowid")]
                for name in names
            }
            self.defaults = {name: _defaults(db, name) for name in _AUDITED}

    def findings(self) -> dict[str, Finding]:
        return {
            "messages": self.messages(),
            "teamwork": self.teamwork(),
            "mail": self.mail(),
            "reminders": self.reminders(),
            "approval": outward.approval(self.diary),
            "once": outward.once(self.diary, self.tables["drafts"]),
            "sleep": self.sleep(),
            "briefs": self.briefs(),
            "base": self.base(),
            "audit": self.audit(),
        }

    def _rows(self, table: str, column: str, holding: str) -> list[Row]:
        return [row for row in self.tables[table] if holding in (row[column] or "")]

    def messages(self) -> Finding:
        """Each message was kept, answered once, and acted on once."""
        wrong = [
            f"{self.diary.when(said.at)} “{said.text}” {problem}"
            for said in self.diary.said
            for problem in self._problems_with(said)
        ]
        wrong += self._unpaired()
        wrong += [
            f"{self.diary.when(call.at)} the agent's {call.effect} {call.name} {problem}"
            for call in self.diary.called
            for problem in self._problems_with_call(call)
        ]
        return Finding(len(self.diary.said) + len(self.diary.called), "messages and calls", wrong)

    def _made(self, effect: str, name: str) -> list[Row]:
        table, column, is_right = _EFFECTS[effect]
        return list(filter(is_right, self._rows(table, column, name)))

    def _problems_with_call(self, call: Called) -> Iterator[str]:
        made = self._made(call.effect, call.name)
        if len(made) not in {True: [1], False: [0], None: [0, 1]}[call.is_done]:
            yield f"has {len(made)} records"
        for row in made:
            if self._rows("assistant_actions", "target", row["id"])[0]["actor"] != "agent":
                yield "is not audited as the agent's"

    def teamwork(self) -> Finding:
        """Each meeting and task in Feishu stands here once, as it does there."""
        wrong = [
            f"“{each.title}” at {self.diary.when(each.span[0])} {problem}"
            for each in self.diary.meetings
            for problem in self._problems_with_meeting(each)
        ]
        for task in self.diary.tasks:
            states = [row["status"] for row in self._rows("tasks", "title", task.title)]
            if len(states) != 1 or (task.state == "done" and states != ["done"]):
                wrong.append(f"“{task.title}” is {task.state} in Feishu, and {states} here")
        checked = len(self.diary.meetings) + len(self.diary.tasks)
        return Finding(checked, "meetings and tasks in Feishu", wrong)

    def _problems_with_meeting(self, meeting: Reach) -> Iterator[str]:
        mirrored = self._rows("schedule_blocks", "source", "feishu")
        standing = [row for row in mirrored if row["status"] != "cancelled"]
        spans = [_span(row) for row in standing if row["title"] == meeting.title]
        (start, end), upgrade = meeting.span, self.diary.upgrade
        if not _is_on(meeting):
            yield from ["is off, and still in the plan"] * bool(spans)
        elif upgrade and start < upgrade.at:
            # The release knew only when the owner was busy.
            if not any(first <= start and end <= last for first, last in map(_span, standing)):
                yield "is not in the plan"
        elif spans != [meeting.span]:
            yield f"is in the plan at {[self.diary.when(first) for first, _ in spans]}"

    def _unpaired(self) -> Iterator[str]:
        """Messages and answers pair off, one to one."""
        replies = [each for each in self.diary.shown if each.kind == "reply"]
        for said in self.diary.said:
            if reply := next((e for e in replies if _answers(e, said)), None):
                replies.remove(reply)
                # Before its answer, the owner may hear once that the message is kept.
                meanwhile = (e for e in replies if said.at <= e.at <= reply.at and _KEPT in e.text)
                if word := next(meanwhile, None):
                    replies.remove(word)
            else:
                yield f"{self.diary.when(said.at)} “{said.text}” got no answer"
        # A click that seemed to fail may still have its answer, as a message.
        retries = [at for at, label in self.diary.failed_clicks if label == "Try again"]
        for reply in replies:
            if retries and retries[0] <= reply.at and "A late answer" in reply.text:
                retries.pop(0)
            elif _REPEAT not in reply.text:
                yield f"{self.diary.when(reply.at)} an answer too many: {reply.text[:80]!r}"

    def _problems_with(self, said: Said) -> Iterator[str]:
        kept = [row for row in self.tables["inbox"] if row["id"] == said.id]
        if [row["text"] for row in kept] != [said.text]:
            yield "is not in the store"
            return
        if kept[0]["state"] == "waiting" or not said.effect:
            return
        made = self._made(said.effect, said.name)
        if len(made) not in {False: [1], True: [0], None: [0, 1]}[said.is_undone]:
            yield f"has {len(made)} records"

    def mail(self) -> Finding:
        """Each mail is stored once and soon, and was named to the owner or counted in a brief."""
        wrong = []
        left = [row["key"] for row in self.tables["outbox"] if row["state"] == "sent"]
        for letter in self.diary.letters:
            rows = self._rows("mails", "message_id", letter.message_id)
            if len(rows) != 1:
                wrong.append(
                    f"{self.diary.when(letter.at)} mail {letter.name} is stored {len(rows)} times"
                )
                continue
            (row,) = rows
            is_named = any(letter.name in each.text for each in self.diary.shown)
            is_counted = row["digest"] in left or any(row["id"] in key for key in left)
            latest = self.diary.next_calm(letter.at + _POLL_SECONDS, _POLL_RETRY_SECONDS)
            # The store's time of it says nothing if the clock was wrong.
            if _seconds(row["created_at"]) > latest and not self.diary.is_troubled(
                letter.at, latest, "clock jump"
            ):
                wrong.append(f"{self.diary.when(letter.at)} mail {letter.name} was fetched late")
            if not (is_named or (is_counted and not letter.needs_owner)):
                wrong.append(
                    f"{self.diary.when(letter.at)} mail {letter.name} never reached the owner"
                )
        return Finding(len(self.diary.letters), "mails", wrong)

    def deliveries(self) -> list[tuple[Due | None, Shown]]:
        """Each showing of a reminder, with the time that it was for."""
        found = []
        for shown in self.diary.shown:
            for name in _reminded_of(shown, {due.name for due in self.diary.dues}):
                known = (e for e in self.diary.dues if e.name == name and e.set_at <= shown.at)
                dues = [each for each in known if each.at <= max(shown.at, shown.machine_at)]
                found.append((max(dues, key=lambda due: due.at, default=None), shown))
        return found

    def reminders(self) -> Finding:
        """Each came once, not early, and as soon as nothing was in its way."""
        deliveries = self.deliveries()
        wrong = [
            f"{self.diary.when(e.at)} came early: {e.text!r}" for due, e in deliveries if not due
        ]
        for due in self.diary.dues:
            came = [shown for its, shown in deliveries if its is due]
            about = f"{self.diary.when(due.at)} reminder {due.name}"
            if not came and due.is_certain:
                wrong.append(f"{about} never came")
            if sum(_REPEAT not in each.text for each in came) > 1:
                wrong.append(f"{about} came {len(came)} times")
            if any(_REPEAT in e.text and not self.diary.is_troubled(due.at, e.at) for e in came):
                wrong.append(f"{about} is marked as a possible repeat for no cause")
            # A snooze by a clock that is behind names a time that has passed already.
            start = max(due.at, due.set_at)
            if came and came[0].at > self.diary.next_calm(start, RETRY_SECONDS, start):
                wrong.append(f"{about} came late, at {self.diary.when(came[0].at)}")
        return Finding(len(self.diary.dues), "reminders", wrong)

    def sleep(self) -> Finding:
        """In sleep hours come only answers, and reminders that the owner set."""
        names, wrong = {due.name for due in self.diary.dues}, []
        notices = [each for each in self.diary.shown if each.kind == "notice"]
        for shown in notices:
            entries = re.findall(r"^[A-Z]\. (.*)", shown.text, re.MULTILINE)
            others = [entry for entry in entries if not any(name in entry for name in names)]
            is_asked_for = _reminded_of(shown, names) and not others
            if self.diary.local(shown.machine_at).hour in _SLEEP_HOURS and not is_asked_for:
                when = self.diary.when(shown.machine_at)
                wrong += [f"{when} in sleep: {each[:80]!r}" for each in others or [shown.text]]
        return Finding(len(notices), "notices", wrong)

    def briefs(self) -> Finding:
        """Each comes once, on its day and at its hour, wherever the owner is."""
        diary, came, wrong = self.diary, Counter[tuple[str, str]](), []
        for shown in diary.shown:
            at = diary.local(shown.machine_at)
            for kind, day in re.findall(r"^(Morning|Evening) · (\w+ \d+ \w+)", shown.text, re.M):
                came[kind, day] += _REPEAT not in shown.text
                if day != f"{at:%a %-d %b}" or at.hour not in _BRIEF_HOURS[kind]:
                    wrong.append(
                        f"the brief “{kind} · {day}” came at {diary.when(shown.machine_at)}"
                    )
        wrong += [f"the brief {key} came {count} times" for key, count in came.items() if count > 1]
        wrong += [
            f"the morning brief of {day} did not come"
            for day in self._days_that_need_a_brief()
            if ("Morning", day) not in came
        ]
        return Finding(len(came), "briefs", wrong)

    def _days_that_need_a_brief(self) -> set[str]:
        """Working days with a meeting, on which the owner was free at a calm moment after eight."""
        diary = self.diary
        meetings = [each.span for each in diary.meetings if _is_on(each)]
        days = {diary.local(start).date() for start, _ in meetings}
        return {
            f"{local:%a %-d %b}"
            for at, local in ((at, diary.local(at)) for at in diary.calm)
            if local.hour in (8, 9) and local.date() in days and local.isoweekday() <= 5
            if not any(start <= at <= end for start, end in (*meetings, *diary.flights))
            if not diary.is_troubled(at - RETRY_SECONDS, at)
        }

    def base(self) -> Finding:
        """Base equals the store, and each of the owner's edits there stands."""
        wrong = list(differences(self.diary.base, self.tables, self.diary.zones))
        for name, column, value in self.diary.base_edits:
            found = [row[column.lower()] for row in self._rows("tasks", "title", name)]
            if found != [value]:
                wrong.append(f"{column} of {name} was made {value!r} in Base, and is {found}")
        return Finding(sum(map(len, self.diary.base.values())), "rows in Base", wrong)

    def audit(self) -> Finding:
        """Replaying the audit from nothing gives the store and the settings as they are."""
        replayed: dict[str, Row] = {}
        settings = _flat(self.diary.settings)
        wrong = [] if self.integrity == "ok" else [f"the store is damaged: {self.integrity}"]
        for number, entry in enumerate(self.tables["assistant_actions"]):
            if (upgrade := self.diary.upgrade) and number == upgrade.audit_rows:
                self._add_new_columns(replayed, upgrade.columns)
            target, (place, _, key) = entry["target"], entry["target"].partition(":")
            before, after = (json.loads(entry[side] or "null") for side in ("before", "after"))
            if not (entry["reason"] and entry["actor"]):
                wrong.append(f"{entry['action']} on {target} has no reason or actor")
            if place == "settings":
                settings[key] = after["value"]
            elif place in _AUDITED:
                known = replayed.pop(target, {})
                if not (before or {}).items() <= known.items():
                    wrong.append(f"{target} changed unaudited before {entry['created_at']}")
                if after is not None:
                    replayed[target] = known | after
        stored = {f"{name}:{row['id']}": row for name in _AUDITED for row in self.tables[name]}
        for target in sorted(stored.keys() | replayed.keys()):
            row, told = stored.get(target, {}), replayed.get(target, {})
            if names := [e for e in row | told if not _is_same(row.get(e), told.get(e))]:
                wrong.append(f"{target} differs from its audit in {names}")
        if {key: each for key, each in settings.items() if each is not None} != _flat(
            self.settings
        ):
            wrong.append("the settings differ from their audit")
        sends = self._rows("assistant_actions", "target", "sent:")
        if sum(each["failure_state"] != "failed" for each in sends) < len(self.diary.sent):
            wrong.append("more mails left than the audit shows")
        changes = self._rows("assistant_actions", "action", "BeginFeishuChange")
        wrong += [
            f"the {each.kind} of “{each.title}” reached others, and is not in the audit"
            for each in self.diary.reached
            if not any(each.title in row["after"] for row in changes)
        ]
        return Finding(len(self.tables["assistant_actions"]), "audit rows", wrong)

    def _add_new_columns(self, replayed: dict[str, Row], old: dict[str, list[str]]) -> None:
        """An upgrade may do this much to a record unaudited: give each new column its default."""
        for target, row in replayed.items():
            table = target.partition(":")[0]
            row |= {name: e for name, e in self.defaults[table].items() if name not in old[table]}


def _defaults(db: sqlite3.Connection, table: str) -> Row:
    """As the audit would write them."""
    declared = db.execute(f"PRAGMA table_info({table})").fetchall()
    values = {
        e["name"]: db.execute(f"SELECT {e['dflt_value'] or 'NULL'}").fetchone()[0] for e in declared
    }
    return {name: json.loads(e) if e in ("[]", "{}") else e for name, e in values.items()}


def _answers(reply: Shown, said: Said) -> bool:
    return reply.at >= said.at and bool(re.search(said.answer, reply.text, re.MULTILINE))


def _reminded_of(shown: Shown, names: set[str]) -> list[str]:
    if shown.kind != "notice":
        return []
    is_list = "reminders are late" in shown.text
    lines = [line for line in shown.text.splitlines() if is_list or "Reminder: " in line]
    return [name for line in lines for name in re.findall("[A-Z][a-z]+", line) if name in names]


def _is_on(meeting: Reach) -> bool:
    return meeting.state not in ("cancelled", "decline")


def _span(row: Row) -> list[int]:
    return [_seconds(row["start"]), _seconds(row["end"])]


def _seconds(text: str) -> int:
    return int(datetime.fromisoformat(text).timestamp())


def _is_same(stored: Any, audited: Any) -> bool:
    return (json.loads(stored or "null") if isinstance(audited, list | dict) else stored) == audited


def _flat(settings: dict[str, Any], prefix: str = "") -> dict[str, Any]:
    flat = {}
    for key, value in settings.items():
        flat |= (
            _flat(value, f"{prefix}{key}.") if isinstance(value, dict) else {prefix + key: value}
        )
    return flat
