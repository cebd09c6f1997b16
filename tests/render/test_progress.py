import os
import pty
from contextlib import suppress

import pytest

from pea.render import progress
from testkit.standins.terminal import watching


@pytest.fixture(autouse=True)
def plain_terminal(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("LC_ALL", "C.UTF-8")


def on_a_terminal(owner, *words):
    """What a real process writes to standard error when that is a terminal."""
    screen, end = pty.openpty()
    with open(screen, "rb", buffering=0) as shown:
        process = owner.spawn(*words, stderr=end)
        os.close(end)
        seen = b""
        with suppress(OSError):
            while piece := shown.read(4096):
                seen += piece
    printed, _ = process.communicate()
    assert process.returncode == 0 and "\x1b" not in printed
    return seen.decode()


def test_import_counts_its_rows_on_a_terminal_and_nowhere_else(owner, tmp_path):
    (tmp_path / "list.txt").write_text("call Ann\ncall Bob\ncall Cy")
    seen = on_a_terminal(owner, "import", tmp_path / "list.txt", "--json")
    assert all(words in seen for words in ("Importing", "Lines read", "Rows saved", "0/3"))
    assert owner.spawn("import", tmp_path / "list.txt").communicate()[1] == ""


def test_restore_shows_that_it_is_at_work(owner):
    owner("backup")
    assert "Restoring" in on_a_terminal(owner, "restore")


def test_preparing_and_grading_trials_are_counted(owner, tmp_path):
    name = owner("eval", "list")[0]["name"]
    assert "0/2" in on_a_terminal(owner, "eval", "prepare", tmp_path / "trials", "--only", name)
    assert "0/2" in on_a_terminal(owner, "eval", "grade", tmp_path / "trials")


def test_the_count_follows_the_work():
    with watching() as screen, progress.showing("reading_mail", "zh"):
        for _ in progress.measured(["ab", "cde"], "mails_read", 5, len):
            progress._displays[-1][0].refresh()
    assert "已读邮件" in screen.getvalue() and "2/5" in screen.getvalue()


def test_work_that_no_command_shows_is_quiet_even_on_a_terminal():
    with watching() as screen:
        assert list(progress.counted("abc", "mails_read")) == ["a", "b", "c"]
    assert screen.getvalue() == ""
