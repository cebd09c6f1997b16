import threading

import pytest

from pea.core.records import AuditRow, Task
from tests.features.feishu.base_sync.driving import later, stored, synced


def unfinished(owner):
    return [row.failure_state for row in owner.rows(AuditRow, "failure_state != ''")]


def titles(base):
    return sorted(row["Title"] for row in base.rows("Tasks").values())


@pytest.mark.parametrize("fault", ["429", "500", "504", "portal", "dropped", "lost", "quota"])
def test_a_failed_write_loses_and_doubles_nothing(owner, feishu, base, fault):
    task, _ = synced(owner, base)
    for route in ("create_records", "update_records"):
        owner.put(stored(owner, task).changed(title=f"Sent {route}"), Task(title=route))
        feishu.fail(fault, route, times=99)
        later(owner, 5)
        assert unfinished(owner) == ["partial"]
        assert owner.desk.db.state("sync_health") != "ok"
        # Our own unconfirmed value must not come back as the owner's edit.
        owner.put(stored(owner, task).changed(title="Newest"))
        feishu.faults.clear()
        feishu.auth.expire_tokens()
        later(owner)
        assert titles(base) == sorted(each.title for each in owner.rows(Task))
        assert stored(owner, task).title == "Newest"
        assert (unfinished(owner), owner.desk.db.state("sync_health")) == ([], "ok")
    assert not owner.rows(AuditRow, "actor = 'base'")


@pytest.mark.parametrize("replay", ["first", "error", "forgotten"])
def test_a_lost_answer_makes_one_row_whatever_becomes_of_tokens(owner, feishu, base, replay):
    feishu.switches.client_token_replay = replay
    feishu.fail("lost", "create_records")
    owner.put(Task(title="Once", kind="waiting"))
    later(owner, 5)
    later(owner, 5)
    assert (titles(base), unfinished(owner)) == (["Once"], [])


def test_a_write_that_lands_late_is_taken_out_again(owner, base):
    _, record_id = synced(owner, base)
    base.add("Tasks", base.rows("Tasks")[record_id], by="ou_bot")
    later(owner)
    assert (list(base.rows("Tasks")), len(owner.rows(Task))) == ([record_id], 1)


def test_kill_9_between_a_write_and_its_record(owner, feishu, base):
    owner.put(Task(title="Once", kind="waiting"))
    started = threading.Event()
    feishu.fail(lambda: (started.wait(), process.kill(), process.wait()), "create_records")
    process = owner.spawn("base", "sync")
    started.set()
    process.communicate()
    assert (process.returncode, unfinished(owner), titles(base)) == (-9, ["planned"], ["Once"])
    later(owner, 5)
    assert (unfinished(owner), titles(base)) == ([], ["Once"])


def test_while_feishu_is_down_everything_local_works(owner, feishu, base):
    feishu.fail("html", times=999)
    owner("task", "add", "Report", "--minutes", "60")
    owner.at("2027-01-12T11:30")("tick")
    owner("task", "finish", "Report")
    owner("undo")
    feishu.faults.clear()
    later(owner)
    assert [row["Status"] for row in base.rows("Tasks").values()] == ["Open"]


def test_a_deleted_table_deletes_nothing_and_setup_refills_it(owner, feishu, base):
    task, _ = synced(owner, base, kind="task", minutes=60, not_before="2027-01-14")
    del feishu.base.only.tables[feishu.base.named("Tasks").id]
    assert owner.error("base", "sync")["code"] == "base_gone"
    owner("base", "setup")
    assert (titles(base), stored(owner, task).status) == (["Report"], "open")
    assert not owner.rows(AuditRow, "actor = 'base'")
