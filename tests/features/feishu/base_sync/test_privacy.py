from pea.core.records import Task
from testkit.owner import Owner
from tests.features.feishu.base_sync.driving import later

TITLE = "Meet the divorce lawyer about the house and the custody arrangements"


def lives_a_day_with(owner, *flags):
    details = ("--minutes", "60", "--due", "tomorrow", "--note", "bring the deeds")
    task = owner("task", "add", TITLE, "--person", "Ms Ito", *details, *flags)["id"]
    owner("task", "add", "Report", "--minutes", "240", "--due", "today", "--priority", "P0")
    owner("task", "progress", task, "--minutes", "10", "--reason", "the lawyer rang")
    owner.at("2027-01-12T21:00")("tick")
    owner.at("2027-01-13T08:00")("tick")
    owner("base", "sync")
    return task


def shown(feishu):
    return {
        word for word in ("divorce", "lawyer", "deeds", "Ms Ito") if word in repr(feishu.base.only)
    }


def test_a_private_tasks_words_reach_no_table_until_the_owner_opts_in(owner, feishu, base):
    task = lives_a_day_with(owner, "--private")
    assert shown(feishu) == set()
    assert base.rows("Tasks")[base.find("Tasks", task)]["Title"] == "[private]"
    owner("config", "set", "feishu.sync_private_titles", "true")
    later(owner)
    assert base.find("Tasks", TITLE)


def test_words_that_went_up_are_taken_out_when_the_task_turns_private(owner, feishu, base):
    task = lives_a_day_with(owner)
    assert len(shown(feishu)) == 4
    base.edit("Tasks", base.find("Tasks", task), {"Private": True})
    owner("base", "sync")
    assert shown(feishu) == set()
    assert owner.desk.db.get(Task, task).title == TITLE


def test_the_mask_never_replaces_the_words_at_home(owner, feishu, base):
    backup = owner("task", "add", TITLE, "--private", "--note", "deeds") and owner("backup")["path"]
    owner("base", "sync")
    owner("restore", backup)
    owner("base", "sync")
    (task,) = owner.rows(Task)
    assert (task.title, task.note) == (TITLE, "deeds")
    base.edit("Tasks", base.find("Tasks", task.id), {"Note": "[private], and the keys"})
    owner("base", "sync")
    assert owner.rows(Task)[0].note == "deeds, and the keys" and shown(feishu) == set()


def test_a_restore_from_base_says_which_titles_it_lacks(owner, feishu, base, tmp_path):
    task = lives_a_day_with(owner, "--private")
    with Owner(tmp_path / "new", "2027-01-13T09:00+08:00") as heir:
        feishu.pair(heir)
        assert heir("base", "restore", feishu.base.only.token)["untitled"] == [task]
        assert heir.desk.db.get(Task, task).minutes == owner.desk.db.get(Task, task).minutes
