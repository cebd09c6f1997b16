import io

import pytest

from pea.core.records import Task
from pea.engine import catalogue
from pea.features.llm import is_configured
from testkit.standins.feishu.fixtures import feishu  # noqa: F401
from testkit.standins.mail_servers import free_port
from testkit.standins.model_server import ModelServer, calls, says, together


@pytest.fixture
def walk(owner, monkeypatch):
    def answering(*answers):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{each}\n" for each in answers)))
        return owner.text("setup")

    return answering


def test_enter_changes_no_setting_and_each_run_ends_with_the_one_test_reminder(owner, walk):
    before = owner.desk.config.overrides
    for now in ("10:00", "10:30"):
        owner.at(f"2027-01-12T{now}")
        assert "Reminder: This is a test" in walk(*[""] * 11)
    assert owner.desk.config.overrides == before and len(owner.rows(Task)) == 1


def test_a_wrong_answer_is_asked_again_and_a_failed_step_stops_no_other(owner, walk, tmp_path):
    adds = together(calls("task_add", title="Report"), calls("task_add", title="Paper"))
    with ModelServer(adds, says("Done.")) as server:
        basics = ("zh", "Mars/Base", "Europe/Berlin", "", "10-19", "")
        shown = walk(*basics, "", tmp_path / "gone.ics", "", server.url, "m", "", "", "", "n")
    settings = owner.desk.settings
    assert (settings.timezone, settings.work_hours) == ("Europe/Berlin", "10:00-19:00")
    assert is_configured(owner.desk) and "7/7 试一条提醒" in shown and owner.rows(Task) == []


def test_with_feishu_the_reminder_waits_for_the_service(owner, walk, feishu):  # noqa: F811
    shown = walk(*[""] * 12)
    assert "Feishu is connected" in shown and "comes at 10:03" in shown
    owner.at("2027-01-12T10:03")("tick", "--only", "reminders")
    assert "This is a test" in feishu.messages.texts[-1]


def test_an_authorisation_that_is_given_is_not_asked_for_again(owner, walk, feishu):  # noqa: F811
    assert "read your meetings" in walk(*[""] * 6, "y")
    assert "read your meetings" not in walk(*[""] * 11)


def test_a_company_address_is_asked_for_its_servers(owner, walk):
    closed = f"127.0.0.1:{free_port()}"
    shown = walk(*[""] * 8, "me@company.example", closed, closed, "password", "")
    assert "Who hosts it?" in shown and f"The IMAP test of {closed} failed" in shown
    assert "pea mail add" not in shown and "pea calendar add" not in shown


def test_a_mistyped_choice_is_asked_again_in_the_owners_language(walk):
    shown = walk("zh", *[""] * 6, "deepsek", "", "me@company.example", "exmial")
    assert "没有「deepsek」这个选项" in shown and "没有「exmial」这个选项" in shown
    assert "Input should be" not in shown


def test_it_stops_at_the_end_of_input_and_is_not_for_an_agent(owner, walk, monkeypatch):
    assert "Stopped here" in walk("", "Asia/Tokyo")
    assert owner.desk.settings.timezone == "Asia/Tokyo"
    monkeypatch.setenv("PEA_HOST", "hermes")
    assert owner.error("setup")["code"] == "needs_owner"


def test_the_help_fits_one_screen_and_names_every_command_that_there_is(owner):
    lines = owner.text("--help").splitlines()
    assert len(lines) <= 24 and max(map(len, lines)) <= 80
    first_ten = {line.split()[0] for line in lines[2:12]}
    grouped = {word for line in lines[13:-2] for word in line.rpartition(":")[2].split()}
    assert first_ten | grouped == {n.split()[0] for n in catalogue.operations()} | {"completion"}
    assert "Subscribe to an .ics" in owner.text("help", "calendar", "add")
    assert "agenda" in owner.text("help", "all")
