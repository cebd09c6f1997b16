"""Gathers from the records what the message rules may take for granted."""

import importlib
import json
from datetime import datetime
from functools import lru_cache
from typing import Any
from zoneinfo import ZoneInfo

from pea.core.records import Task
from pea.core.types import parse_moment
from pea.engine import catalogue
from pea.features.chat.open_choices import FRESH, Offer
from pea.language.messages.rule import Rule
from pea.language.messages.types import MessageContext, Referent
from pea.store import batches, outbox
from pea.store.database import OPEN
from pea.store.desk import Desk
from pea.store.inbox import InboxMessage

# Plain rows and no records: thousands of tasks would cost more to validate than to match.
# A message read again after a crash sees neither what it made itself, nor that it closed a task.
_REFERENTS = f"""
WITH own AS (
    SELECT substr(target, instr(target, ':') + 1) AS id, "before" IS NULL AS is_new
    FROM assistant_actions WHERE correlation_id = ?2
), made AS (SELECT id FROM own WHERE is_new)
SELECT id, title, kind, rrule IS NOT NULL OR repeat_after_days IS NOT NULL,
       CASE kind WHEN 'reminder' THEN remind_at ELSE due END, depends_on,
       CASE status WHEN 'doing' THEN max(minutes, (
           SELECT coalesce(max(estimate), 0) FROM execution_records WHERE task_id = tasks.id
       )) ELSE minutes END, person
FROM tasks WHERE ({OPEN} OR id IN (SELECT id FROM own)) AND id NOT IN made
UNION ALL
SELECT id, title, 'block', rrule IS NOT NULL, start, '[]',
       (strftime('%s', "end") - strftime('%s', start)) / 60, NULL
FROM schedule_blocks
WHERE status = 'planned' AND block_type != 'WORK' AND source IS NULL
      AND ("end" > ?1 OR rrule IS NOT NULL) AND id NOT IN made
UNION ALL
SELECT * FROM (
    SELECT id, title, 'closed', 0, NULL, '[]', NULL, person FROM tasks
    WHERE NOT {OPEN} AND closed_at NOT NULL ORDER BY closed_at DESC, rowid LIMIT 100
)
UNION ALL
SELECT id, title, 'goal', 0, due, '[]', NULL, NULL FROM goals WHERE {OPEN} AND id NOT IN made
UNION ALL
SELECT id, name, 'person', 0, NULL, '[]', NULL, NULL FROM people WHERE name NOT NULL
UNION ALL
SELECT * FROM (
    SELECT '', person, 'person', 0, NULL, '[]', NULL, NULL FROM tasks WHERE person NOT NULL
    GROUP BY person ORDER BY min(rowid)
)
"""
_CHANGED = """
SELECT target FROM assistant_actions WHERE correlation_id = ?
AND action != 'replan' AND (target LIKE 'tasks:%' OR target LIKE 'schedule_blocks:%')
"""


def message_rules() -> list[Rule]:
    modules = (
        importlib.import_module(f"{package}.{name}")
        for package, feature in catalogue.manifests().items()
        for name in feature.message_rules
    )
    found = (each for module in modules for each in vars(module).values() if isinstance(each, Rule))
    return list({id(each): each for each in found}.values())


def context_of(desk: Desk, kept: InboxMessage, recent: list[Offer]) -> MessageContext:
    declared = catalogue.hooks(lambda feature: feature.referents)
    referents = tuple(each for hook in declared for each in hook(desk))
    zone, rows = desk.zone, desk.db.run(_REFERENTS, desk.now, _batch_id(desk, kept.key))
    referents += tuple(_referent(zone, *row) for row in rows)
    rung = _rung(desk, kept, recent)
    if kept.quoted:
        records = (each for each in referents if each.kind not in ("person", "place", "closed"))
        meant = [each for each in records if each.title and each.title in kept.quoted]
    else:
        meant = [each for each in referents if recent and each.id == recent[0].subject]
    return MessageContext(
        now=kept.sent_at.astimezone(desk.zone),
        workdays=desk.settings.workdays,
        referents=referents,
        last=meant[0] if len(meant) == 1 else None,
        rung=rung if not kept.quoted or (rung and rung.title in kept.quoted) else None,
        workflows=tuple(desk.config.override("runs.workflows") or ()),
        quoted=kept.quoted,
    )


def _rung(desk: Desk, kept: InboxMessage, recent: list[Offer]) -> Referent | None:
    """It counts even if it closed as it rang, or another notice has followed it."""
    since = max([kept.sent_at - FRESH, *(each.at for each in recent if not each.is_notice)])
    rang = "state = 'sent' AND kind = 'reminder' AND task_id NOT NULL AND sent_at BETWEEN ? AND ?"
    rung = outbox.select(desk, rang, since, kept.sent_at)
    rung.sort(key=lambda each: str(each.sent_at))
    # Of several that came in one message, "done" names none.
    together = [each for each in rung if each.send_id == rung[-1].send_id]
    task = desk.db.find(Task, together[0].notice.task_id) if len(together) == 1 else None
    return Referent(task.id, task.title, task.kind) if task else None


def _batch_id(desk: Desk, key: str) -> str | None:
    return batch["correlation_id"] if (batch := batches.under(desk, key)) else None


@lru_cache(maxsize=1024)
def _referent(zone: ZoneInfo, *row: Any) -> Referent:
    """From one message to the next, nearly every row is the same."""
    key, title, kind, repeats, at, after, minutes, person = row
    moment = at and parse_moment(at)
    local = moment.astimezone(zone) if isinstance(moment, datetime) else moment
    waits_for = () if after == "[]" else tuple(json.loads(after))
    return Referent(key, title, kind, bool(repeats), local, waits_for, minutes, person)


def changed_under(desk: Desk, key: str) -> list[str]:
    """The ids of the tasks, or else the blocks, that a batch itself changed."""
    rows = desk.db.run(_CHANGED, _batch_id(desk, key))
    targets = dict.fromkeys(row[0].partition(":")[::2] for row in rows)
    tasks = [record_id for table, record_id in targets if table == "tasks"]
    return tasks or [record_id for _, record_id in targets]
