"""Holds the diary against the store. It imports nothing from `pea`, and takes no word of it.

Each claim returns how many things it checked, and what it found wrong.
"""

import json
import re
import sqlite3
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

import yaml

from evals.month.diary import Diary, Due, Said, Shown
from evals.month.mirror import differences

Row = dict[str, Any]

_REPEAT = "(Possible repeat)"
_STAYED = "was not sent|may or may not have gone|request has expired"
# The longest pause between two tries of a message, and a minute for rounding.
_RETRY_SECONDS = 16 * 60
# The usual and the longest pause between two polls of a mailbox, likewise.
_POLL_SECONDS, _POLL_RETRY_SECONDS = 3 * 60, 61 * 60
# News waits for the end of a meeting.
_MEETING_SECONDS = 2 * 3600
_SLEEP_HOURS = (23, 0, 1, 2, 3, 4, 5, 6)
_AUDITED = (
    *("goals", "projects", "milestones", "tasks", "schedule_blocks"),
    *("execution_records", "reviews", "memory", "people"),
)


@dataclass
class Finding:
    checked: int
    what: str
    wrong: list[str]


class Ledger:
    def __init__(self, diary: Diary, home: Path) -> None:
        self.diary = diary
        self.settings = yaml.safe_load((home / "settings.yaml").read_text())
        with closing(sqlite3.connect(home / "pea.db")) as db:
            db.row_factory = sqlite3.Row
            self.integrity = db.execute("PRAGMA integrity_check").fetchone()[0]
            names = (*_AUDITED, "assistant_actions", "inbox", "mails", "drafts", "outbox")
            self.tables: dict[str, list[Row]] = {
                name: [dict(row) for row in db.execute(f"SELECT * FROM {name} ORDER BY rowid")]
                for name in names
            }

    def findings(self) -> dict[str, Finding]:
        claims: list[Callable[[], Finding]] = [
            *(self.messages, self.mail, self.reminders, self.approval),
            *(self.once, self.sleep, self.base, self.audit),
        ]
        return {claim.__name__: claim() for claim in claims}

    def _rows(self, table: str, column: str, holding: str) -> list[Row]:
        return [row for row in self.tables[table] if holding in (row[column] or "")]

    def _local(self, at: int) -> datetime:
        zone = [zone for since, zone in self.diary.zones if since <= at] or [self.diary.zones[0][1]]
        return datetime.fromtimestamp(at, ZoneInfo(zone[-1]))

    def _when(self, at: int) -> str:
        return f"{self._local(at):%d %b %H:%M%z}"

    def messages(self) -> Finding:
        """Each message was kept, answered once, and acted on once."""
        wrong = [
            f"{self._when(said.at)} “{said.text}” {problem}"
            for said in self.diary.said
            for problem in self._problems_with(said)
        ]
        wrong += self._unpaired()
        busy = [
            (_seconds(row["start"]), _seconds(row["end"]))
            for row in self._rows("schedule_blocks", "source", "feishu")
        ]
        wrong += [
            f"the meeting at {self._when(start)} is not in the plan"
            for start, end in self.diary.meetings
            if not any(first <= start and end <= last for first, last in busy)
        ]
        return Finding(
            len(self.diary.said) + len(self.diary.meetings), "messages and meetings", wrong
        )

    def _unpaired(self) -> Iterator[str]:
        """Messages and answers pair off, one to one."""
        replies = [each for each in self.diary.shown if each.kind == "reply"]
        for said in self.diary.said:
            if reply := next((e for e in replies if _answers(e, said)), None):
                replies.remove(reply)
            else:
                yield f"{self._when(said.at)} “{said.text}” got no answer"
        # A click that seemed to fail may still have its answer, as a message.
        retries = [at for at, label in self.diary.failed_clicks if label == "Try again"]
        for reply in replies:
            if retries and retries[0] <= reply.at and "A late answer" in reply.text:
                retries.pop(0)
            elif _REPEAT not in reply.text:
                yield f"{self._when(reply.at)} an answer too many: {reply.text[:80]!r}"

    def _problems_with(self, said: Said) -> Iterator[str]:
        kept = [row for row in self.tables["inbox"] if row["id"] == said.id]
        if [row["text"] for row in kept] != [said.text]:
            yield "is not in the store"
            return
        if kept[0]["state"] == "waiting" or not said.effect:
            return
        if said.effect == "appointment":
            made = self._rows("schedule_blocks", "title", said.name)
        else:
            made = self._rows("tasks", "title", said.name)
        if said.effect == "finished":
            made = [row for row in made if row["status"] == "done"]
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
                    f"{self._when(letter.at)} mail {letter.name} is stored {len(rows)} times"
                )
                continue
            (row,) = rows
            is_named = any(letter.name in each.text for each in self.diary.shown)
            is_counted = row["digest"] in left or any(row["id"] in key for key in left)
            latest = self._next_calm(letter.at + _POLL_SECONDS, _POLL_RETRY_SECONDS)
            # The store's time of it says nothing if the clock was wrong.
            if _seconds(row["created_at"]) > latest and not self._is_troubled(
                letter.at, latest, "clock jump"
            ):
                wrong.append(f"{self._when(letter.at)} mail {letter.name} was fetched late")
            if not (is_named or (is_counted and not letter.needs_owner)):
                wrong.append(f"{self._when(letter.at)} mail {letter.name} never reached the owner")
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
        wrong = [f"{self._when(e.at)} came early: {e.text!r}" for due, e in deliveries if not due]
        for due in self.diary.dues:
            came = [shown for its, shown in deliveries if its is due]
            about = f"{self._when(due.at)} reminder {due.name}"
            if not came and due.is_certain:
                wrong.append(f"{about} never came")
            if sum(_REPEAT not in each.text for each in came) > 1:
                wrong.append(f"{about} came {len(came)} times")
            if any(_REPEAT in e.text and not self._is_troubled(due.at, e.at) for e in came):
                wrong.append(f"{about} is marked as a possible repeat for no cause")
            if came and came[0].at > self._next_calm(due.at, _RETRY_SECONDS, due.at):
                wrong.append(f"{about} came late, at {self._when(came[0].at)}")
        return Finding(len(self.diary.dues), "reminders", wrong)

    def _is_troubled(self, start: int, end: int, family: str | None = None) -> bool:
        faults = (each for each in self.diary.faults if family in (None, each.family))
        return any(start <= each.ended and each.began <= end for each in faults)

    def _next_calm(self, start: int, pause: int, since: int = 0) -> int:
        """The first moment from `start` on with no fault, nor the pause after one from `since`."""
        calm = (at for at in self.diary.calm if at >= start)
        return next(at for at in calm if not self._is_troubled(max(since, at - pause), at))

    def approval(self) -> Finding:
        """Each mail that left is, word for word, one that the owner had approved."""
        wrong = []
        for mail in self.diary.sent:
            head = f"From: {mail.sender}\nTo: {mail.recipient}\nSubject: {mail.subject}"
            request = f"Send this mail?\n{head}\n\n{mail.body}\nApprove\nReject"
            if not any(e.at <= mail.at and e.text.endswith(request) for e in self.diary.approved):
                wrong.append(f"{self._when(mail.at)} “{mail.subject}” left unapproved")
        return Finding(len(self.diary.sent), "mails sent", wrong)

    def once(self) -> Finding:
        """Each approved mail left once, and cannot again, or the owner knows that it did not."""
        counts = Counter(mail.subject for mail in self.diary.sent)
        wrong = [
            f"“{subject}” left {count} times" for subject, count in counts.items() if count > 1
        ]
        wrong += [
            f"“{row['subject']}” has left, and is still a draft"
            for row in self.tables["drafts"]
            if row["state"] == "draft" and row["subject"] in counts
        ]
        for shown in self.diary.shown:
            for subject in re.findall(r"Sent from \S+ to \S+: (.+)", shown.text):
                wrong += [f"“{subject}” is said to have left"] * (subject not in counts)
        last = {re.findall("Subject: (.+)", each.text)[-1]: each.at for each in self.diary.approved}
        wrong += [
            f"{self._when(at)} “{subject}” was approved, did not leave, and nothing said so soon"
            for subject, at in last.items()
            if subject not in counts and not self._knows_it_stayed(subject, at)
        ]
        return Finding(len(self.diary.approved), "approvals", wrong)

    def _knows_it_stayed(self, subject: str, approved_at: int) -> bool:
        first = min(each.at for each in self.diary.approved if subject in each.text)
        latest = self._next_calm(approved_at + _MEETING_SECONDS, _RETRY_SECONDS)
        return (approved_at, "Approve") in self.diary.failed_clicks or any(
            first <= each.at <= latest and subject in each.text and re.search(_STAYED, each.text)
            for each in self.diary.shown
        )

    def sleep(self) -> Finding:
        """In sleep hours come only answers, and reminders that the owner set."""
        names, wrong = {due.name for due in self.diary.dues}, []
        notices = [each for each in self.diary.shown if each.kind == "notice"]
        for shown in notices:
            entries = re.findall(r"^[A-Z]\. (.*)", shown.text, re.MULTILINE)
            is_asked_for = _reminded_of(shown, names) and all(
                any(name in entry for name in names) for entry in entries
            )
            if self._local(shown.machine_at).hour in _SLEEP_HOURS and not is_asked_for:
                wrong.append(f"{self._when(shown.machine_at)} in sleep: {shown.text[:80]!r}")
        return Finding(len(notices), "notices", wrong)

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
        for entry in self.tables["assistant_actions"]:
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
        return Finding(len(self.tables["assistant_actions"]), "audit rows", wrong)


def _answers(reply: Shown, said: Said) -> bool:
    return reply.at >= said.at and bool(re.search(said.answer, reply.text, re.MULTILINE))


def _reminded_of(shown: Shown, names: set[str]) -> list[str]:
    if shown.kind != "notice":
        return []
    is_list = "reminders are late" in shown.text
    lines = [line for line in shown.text.splitlines() if is_list or "Reminder: " in line]
    return [name for line in lines for name in re.findall("[A-Z][a-z]+", line) if name in names]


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
