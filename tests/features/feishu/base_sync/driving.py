from datetime import datetime, timedelta

from pea.core.records import Task
from pea.engine.tick import tick
from pea.features.feishu.base_sync.events import note_event
from pea.render.text import renderer
from pea.store import outbox


def later(owner, minutes=60):
    owner.at(owner.desk.now + timedelta(minutes=minutes))
    tick(owner.desk, ["base_sync"])
    assert not outbox.select(owner.desk, "key LIKE 'job_failed:base%'")


def synced(owner, base, **fields):
    """A task that is in Base, and its record id."""
    task = Task(**{"title": "Report", "kind": "waiting"} | fields)
    owner.put(task)
    later(owner)
    return task, base.find("Tasks", task.id)


def stored(owner, task):
    return owner.desk.db.get(Task, task.id)


def told(owner):
    queued = outbox.select(owner.desk, "key LIKE 'base%'")
    return [renderer(owner.desk).body(each.notice.message) for each in queued]


def hear_events(owner, feishu):
    while feishu.socket.deliveries:
        note_event(owner.desk, feishu.socket.deliveries.pop(0).envelope["event"])


def cell(local):
    return int(datetime.fromisoformat(f"{local}+08:00").timestamp()) * 1000
