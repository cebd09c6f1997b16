import re
import sqlite3
import subprocess
from contextlib import closing

import pytest

from pea.features.approvals import records
from pea.store import migrate


@pytest.mark.parametrize("door", ["feishu", "say", "approve"])
def test_a_code_can_be_read_nowhere(owner, feishu, chat, monkeypatch, capsys, caplog, door):
    monkeypatch.setenv("PEA_HOST", "hermes")
    printed = [owner.text("config", "propose", "autonomy.approval_minutes", "90")]
    request = feishu.messages.sent[-1]
    (code,) = set(re.findall(r"approve (\w{10})\b", chat.words(request)))

    def assert_unreadable():
        owner("backup")
        commands = ("export", "notices --sent", "notices show", "inbox --last 9", "context")
        printed.extend(owner.text(*each.split(), "--json") for each in commands)
        # By another process: closing a file here would drop the locks of this one's SQLite.
        found = subprocess.run(["grep", "-rlF", code, owner.home], capture_output=True, text=True)
        assert (found.returncode, found.stdout) == (1, "")
        assert code not in "".join([*printed, *capsys.readouterr(), caplog.text])

    assert_unreadable()
    chat.say(f"what is {code} for?", parent_id=request["message_id"])
    chat.reply_to(feishu.messages.forward([f"the code is {code}"]))
    assert_unreadable()
    if door == "feishu":
        chat.say(f"approve {code}")
    else:
        printed.append(owner.text(door, code))
    assert owner("config", "show")["autonomy"]["approval_minutes"] == 90
    assert_unreadable()


def test_a_code_that_would_read_as_a_word_is_never_sent(owner, feishu, chat, monkeypatch):
    drawn = iter(["management", "k7m2p9x4wq"])
    monkeypatch.setattr(records, "new_id", lambda length: next(drawn))
    monkeypatch.setenv("PEA_HOST", "hermes")
    owner.text("config", "propose", "autonomy.approval_minutes", "90")
    (code,) = set(re.findall(r"approve (\w{10})\b", chat.words(feishu.messages.sent[-1])))
    owner.text("say", code)
    assert owner("config", "show")["autonomy"]["approval_minutes"] == 90


def test_an_upgrade_wipes_and_voids_the_codes_that_the_release_kept(tmp_path, monkeypatch):
    told = '{"$key": "approvals.with_code", "values": {"code": "k7m2p9x4wq"}}'
    with closing(sqlite3.connect(tmp_path / "old.db", isolation_level=None)) as store:
        with monkeypatch.context() as release:
            release.setattr(migrate, "_FILES", {n: migrate._FILES[n] for n in range(1, 10)})
            release.setattr(migrate, "LATEST", 9)
            migrate.migrate(store)
        store.execute("INSERT INTO feishu_sent VALUES ('a', '', '', ?, '', 0, '', '')", [told])
        store.execute("INSERT INTO approvals VALUES ('b', '', '', '', '', '', 'hash', 'open', '')")
        migrate.migrate(store)
        assert store.execute("SELECT state FROM approvals").fetchall() == [("void",)]
    assert b"k7m2p9x4wq" not in (tmp_path / "old.db").read_bytes()
