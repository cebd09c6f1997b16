"""Expiry, and the patterns that the evidence supports. A pattern lasts only while it does."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime, timedelta
from statistics import median
from typing import Any

from pea.core.clock import day_of
from pea.core.messages import message
from pea.core.records import AuditRow, Execution, MemoryEntry, Task
from pea.engine.execute import execute
from pea.features.memory.habits import habit
from pea.features.memory.settings import MemoryRules
from pea.store.desk import Desk
from pea.store.operations import Command
from pea.store.unit_of_work import UnitOfWork

# Only the latest rounds of a kind of work count, so that a bias fades once it is contradicted.
_LATEST_ROUNDS = 10


def nightly(desk: Desk) -> None:
    execute(desk, [MaintainMemory()], actor="tick", reason=message("upkeep.nightly_reason"))


class MaintainMemory(Command):
    def handle(self, work: UnitOfWork) -> None:
        rules = work.config.get(MemoryRules)
        for entry in work.db.select(MemoryEntry, "expires_at <= ?", work.now):
            work.remove(entry, message("memory.expired"))
        # Words that an older version could not apply may bind now.
        for entry in work.db.select(MemoryEntry, "layer = 'profile' AND topic = ''"):
            work.put(entry.changed(effect=entry.effect or habit(entry.text)))
        since = work.now - timedelta(days=rules.evidence_days)
        history = work.db.select(AuditRow, "target GLOB 'memory:*' AND created_at > ?", since)
        # What the owner has forgotten or undone is no evidence, and is not learned again.
        removed = [row for row in history if row.after is None and row.actor != "tick"]
        refused = {r.before["topic"] for r in removed if r.before and not _is_passing(r.before)}
        withdrawn = {row.target for row in removed}
        noted = [row for row in history if row.before is None and row.target not in withdrawn]
        supported = {
            pattern.topic: pattern
            for pattern in [*_recurring(work, noted, since), *_biases(work, rules, since)]
            if len({each["day"] for each in pattern.evidence}) >= rules.pattern_days
            and pattern.topic not in refused
        }
        for entry in work.db.select(MemoryEntry, "layer != 'current_state' AND topic != ''"):
            latest = supported.pop(entry.topic, None)
            if entry.layer == "patterns" and latest:
                updated = entry.changed(effect=latest.effect, evidence=latest.evidence)
                text = latest.text if "bias" in latest.effect else entry.text
                work.put(updated.changed(text=text), message("memory.recurs"))
            elif entry.layer == "patterns":
                work.remove(entry, message("memory.faded"))
        for pattern in supported.values():
            work.put(pattern, message("memory.recurs"))


def _is_passing(values: dict[str, Any]) -> bool:
    return values.get("layer") == "current_state"


def _recurring(work: UnitOfWork, noted: list[AuditRow], since: datetime) -> Iterator[MemoryEntry]:
    """Tired on one weekday, week after week; or the same task lifted again and again."""
    sightings: dict[str, list[dict[str, Any]]] = defaultdict(list)
    for row in noted:
        if row.after and _is_passing(row.after):
            seen = {"day": day_of(row.created_at, work.zone).isoformat(), "text": row.after["text"]}
            sightings[row.after["topic"]].append(seen)
    for topic, evidence in sightings.items():
        kind, _, subject = topic.partition(":")
        effect: dict[str, Any]
        if kind == "tired":
            effect, against = (
                {"light_weekdays": [int(subject)]},
                len(sightings.get(f"well:{subject}", ())),
            )
        elif kind == "lift" and (task := work.db.find(Task, subject)) and task.is_open:
            deferrals = "task_id = ? AND outcome = 'deferred' AND created_at > ?"
            effect, against = (
                {"lift": subject},
                len(work.db.select(Execution, deferrals, subject, since)),
            )
        else:
            continue
        yield MemoryEntry(
            layer="patterns",
            text=evidence[-1]["text"],
            topic=topic,
            effect=effect,
            evidence=tuple(evidence[against:]),
        )


def _biases(work: UnitOfWork, rules: MemoryRules, since: datetime) -> Iterator[MemoryEntry]:
    rounds: dict[str, list[dict[str, Any]]] = defaultdict(list)
    spent: dict[str, int] = defaultdict(int)
    for row in work.db.run(
        "SELECT e.*, category FROM execution_records AS e JOIN tasks ON tasks.id = task_id "
        "WHERE category NOT NULL AND task_id IN (SELECT task_id FROM execution_records "
        "WHERE outcome = 'done' AND created_at > ?) ORDER BY e.rowid",
        since,
    ):
        spent[row["task_id"]] += row["minutes"] or 0
        if row["outcome"] in ("done", "skipped"):
            minutes, at = spent.pop(row["task_id"]), datetime.fromisoformat(row["created_at"])
            if row["outcome"] == "done" and minutes and row["estimate"] and at > since:
                day = day_of(at, work.zone).isoformat()
                seen = {"day": day, "estimate": row["estimate"], "minutes": minutes}
                rounds[row["category"]].append(seen)
    for category, evidence in rounds.items():
        latest = evidence[-_LATEST_ROUNDS:]
        # The median, so that one bad day teaches nothing.
        ratio = median(each["minutes"] / each["estimate"] for each in latest)
        if ratio >= rules.bias_threshold:
            factor = round(min(ratio, rules.max_bias), 1)
            yield MemoryEntry(
                layer="patterns",
                text=f"{category} ×{factor}",
                topic=f"bias:{category}",
                effect={"bias": [category, factor]},
                evidence=tuple(latest),
            )
