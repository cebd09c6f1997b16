import sqlite3

import pytest

from pea.core.records import Task
from pea.engine.execute import execute
from pea.store.database import is_disk_trouble
from testkit.owner import Put


@pytest.mark.parametrize("dry_run", [False, True])
def test_a_full_disk_is_known_as_such_and_changes_nothing(owner, dry_run):
    db = owner.desk.db
    db.run(f"PRAGMA max_page_count = {db.value('PRAGMA page_count')}")
    tasks = [Task(title=f"T{number}", note="x" * 1000) for number in range(200)]
    with pytest.raises(sqlite3.OperationalError) as caught:
        execute(owner.desk, [Put(records=tasks)], reason="test", dry_run=dry_run)
    assert is_disk_trouble(caught.value)
    assert owner.rows(Task) == []
