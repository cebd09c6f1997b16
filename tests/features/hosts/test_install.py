import json
import os
import subprocess

import pytest

from pea.core.messages import Notice, message
from pea.core.records import AuditRow
from pea.features.notices.channels import channel
from pea.store import outbox
from testkit.owner import Owner
from testkit.standins.host_programs import HostPrograms


@pytest.fixture(autouse=True)
def programs(tmp_path, monkeypatch):
    return HostPrograms(tmp_path / "user", monkeypatch)


def queue(owner, text="Call Wang"):
    outbox.queue(owner.desk, Notice(text, "alert", message("common.verbatim", text=text), "P0"))


def shell(owner, command):
    """As a host or cron runs it: with no PEA_HOME, and with `pea` not on the path."""
    environment = {"PATH": os.defpath, "PEA_NOW": owner.environment["PEA_NOW"]}
    environment["HOME"] = os.environ["HOME"]
    return subprocess.run(command, shell=True, env=environment, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("host", "folder"),
    [
        ("hermes", ".hermes"),
        ("openclaw", ".openclaw"),
        ("claude-code", ".claude"),
        ("codex", ".codex"),
        ("opencode", ".config/opencode"),
    ],
)
def test_the_pack_goes_where_the_host_looks_and_leaves_no_trace(owner, programs, host, folder):
    skills = programs.user / folder / "skills"
    owner("install", host)
    (skills / "pea/skills/stale.md").touch()
    owner("install", host)
    assert len(list(skills.rglob("SKILL.md"))) == 5
    assert (skills / "pea/rules/autonomy.yaml").is_file()
    assert not (skills / "pea/skills/stale.md").exists()
    assert owner("uninstall")["removed"] == [host]
    assert list(skills.iterdir()) == []
    assert owner("uninstall", host)["removed"] == []


def test_the_skills_name_a_launcher_that_finds_the_home_and_acts_as_an_agent(
    owner, tmp_path, monkeypatch
):
    monkeypatch.setenv("CODEX_HOME", str(tmp_path / "my codex"))
    owner("install", "codex")
    launcher = (tmp_path / "my codex/skills/pea/SKILL.md").read_text().split("`")[-2]
    assert shell(owner, f"{launcher} config set language zh").returncode == 0
    assert [row.actor for row in owner.rows(AuditRow)] == ["agent"]


def test_someone_elses_folder_is_left_alone(owner, programs):
    theirs = programs.user / ".claude/skills/pea/SKILL.md"
    theirs.parent.mkdir(parents=True)
    theirs.write_text("Soup.")
    assert owner.error("install", "claude-code")["code"] == "folder_taken"
    owner("uninstall", "claude-code")
    assert theirs.read_text() == "Soup."


def test_a_reinstall_edits_in_place_and_reports_a_twin(owner, programs):
    first = owner("install", "hermes")
    tick, judge = programs.jobs
    other = {"id": "other", "name": "weather", "script": None}
    programs.jobs = [tick | {"deliver": "feishu"}, judge, tick | {"id": "twin"}, other]
    second = owner("install", "hermes")
    assert (second["jobs"], second["twins"]) == (first["jobs"], ["twin"])
    assert programs.jobs[:2] == [tick, judge]
    owner("uninstall", "hermes")
    assert programs.jobs == [other]
    assert owner.desk.settings.channel == "terminal"


def test_hermes_is_uninstalled_from_where_it_was_installed(owner, programs, monkeypatch):
    owner("install", "hermes")
    monkeypatch.setenv("HERMES_HOME", str(programs.user / "another profile"))
    assert owner("uninstall")["removed"] == ["hermes"]
    assert programs.jobs == list((programs.hermes / "skills").iterdir()) == []


def test_an_agents_install_is_audited_as_the_agents(owner, monkeypatch):
    monkeypatch.setenv("PEA_HOST", "agent")
    owner("install", "hermes")
    owner("uninstall", "hermes")
    assert [row.actor for row in owner.rows(AuditRow)] == ["agent"] * 2


def test_a_refusal_that_exits_zero_is_still_a_failure(owner, programs):
    programs.script(cron="Failed to create job: no room")
    assert "no room" in owner.error("install", "hermes")["message"]
    assert owner.desk.settings.channel == "terminal"


def test_a_channel_of_our_own_stays_the_only_route(tmp_path):
    with Owner(tmp_path / "second", channel="feishu") as owner:
        assert owner("install", "hermes")["channel"] == "feishu"


def test_an_agent_cannot_choose_who_gets_the_notices(owner, monkeypatch):
    monkeypatch.setenv("_HERMES_GATEWAY", "1")
    assert owner.error("install", "hermes", "--to", "feishu:oc_other")["code"] == "needs_owner"


@pytest.mark.parametrize(
    ("answer", "again"),
    [
        ({"error": "Feishu send failed: [230002] bot not in chat"}, "Call Wang"),
        ({"success": True, "skipped": True}, "Call Wang"),
        ({"error": "read timed out"}, "(Possible repeat) Call Wang"),
    ],
)
def test_a_notice_counts_as_sent_only_once_hermes_confirms_it(owner, programs, answer, again):
    owner("install", "hermes", "--to", "feishu:oc_1")
    programs.script(send=answer)
    queue(owner)
    assert owner.delivered("2027-01-12T10:00", "alert") == []
    programs.script()
    assert len(owner.delivered("2027-01-12T10:05", "alert")) == 1
    assert owner.delivered("2027-01-12T10:10", "alert") == []
    assert [each for each in programs.sent if "Wang" in each[1]][1:] == [["feishu:oc_1", again]]


def test_text_is_no_directive_to_hermes_and_the_route_carries_no_code(owner, programs):
    owner("install", "hermes")
    text = '--list MEDIA:/tmp/report.pdf [[as_document]] <at user_id="all"></at> [bank](x)'
    queue(owner, text)
    owner("tick")
    (sent,) = [sent for _, sent in programs.sent if "report.pdf" in sent]
    assert sent.replace("\u200b", "") == text
    assert not any(directive in sent for directive in ("MEDIA:", "[[", "<at", "]("))
    assert not channel(owner.desk).is_private


def test_a_crashing_gate_does_not_wake_the_model(owner, programs):
    owner("install", "hermes")
    (owner.home / "settings.yaml").write_text("{broken")
    gate = shell(owner, str(programs.hermes / "scripts/pea-judge.sh"))
    assert (gate.returncode, json.loads(gate.stdout)) == (0, {"wakeAgent": False})


def test_the_crontab_gains_one_line_and_keeps_the_rest(owner, programs):
    theirs = "MAILTO=me\n0 3 * * * backup\n*/5 * * * * /old/bin/pea tick\n"
    programs.crontab.write_text(theirs)
    owner("install", "cron")
    assert owner("install", "cron")["twins"] == ["*/5 * * * * /old/bin/pea tick"]
    assert programs.crontab.read_text() == f"{theirs}* * * * * {owner.home}/cron-tick.sh\n"
    owner("uninstall", "cron")
    assert programs.crontab.read_text() == theirs


def test_a_crontab_that_cannot_be_read_is_not_overwritten(owner, programs):
    (programs.user / "crontab.deny").touch()
    assert owner.error("install", "cron")["code"] == "program_failed"
    assert not programs.crontab.exists()


def test_with_no_channel_a_cron_tick_leaves_notices_for_the_terminal(tmp_path, programs):
    with Owner(tmp_path / "100% mine") as owner:
        assert "notices will wait" in owner.text("install", "cron")
        queue(owner)
        command = programs.crontab.read_text().removeprefix("* * * * * ")
        assert command.count("%") == command.count("\\%") == 1
        assert shell(owner, command.replace("\\%", "%")).returncode == 0
        assert owner.delivered("2027-01-12T10:00", "alert") == ["Call Wang"]
