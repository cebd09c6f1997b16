import json
import threading

import pytest

from pea.assistant.feishu import connecting
from tests.standins.feishu import OWNER, STRANGER, Feishu

ENGLISH = ["Goals", "Projects", "Milestones", "Tasks", "Schedule", "Work done", "Reviews", "Audit"]


@pytest.fixture
def scan(owner, monkeypatch):
    """A tenant with no app yet, and an owner who scans the code or sends the pairing code."""
    with Feishu() as feishu:
        feishu.point(owner)
        show = connecting.show_scan

        def send(code):
            feishu.socket.connected.wait(60)
            feishu.messages.write("12345678", STRANGER)
            feishu.messages.write(f"{code[:4]} {code[4:]}")

        def start(_, code):
            threading.Thread(target=send, args=[code], daemon=True).start()

        monkeypatch.setattr(
            connecting, "show_scan", lambda *at: (show(*at), feishu.registration.scan(at[1]))
        )
        monkeypatch.setattr(connecting, "show_code", start)
        yield feishu


def names(feishu):
    return [table.name for table in feishu.base.only.tables.values()]


def failing(owner):
    return {each["name"]: each["problem"] for each in owner("doctor")["checks"] if not each["ok"]}


@pytest.mark.parametrize("blank_rows", [True, False])
def test_one_scan_gives_an_owner_a_base_and_a_welcome(owner, scan, capsys, blank_rows):
    scan.switches.new_tables_have_blank_rows = blank_rows
    assert owner("setup", "feishu")["owner"] == OWNER
    shown = capsys.readouterr().err
    assert "█" in shown
    assert names(scan) == ENGLISH and scan.base.only.members == {OWNER: "full_access"}
    views = {v["view_name"]: v for t in scan.base.only.tables.values() for v in t.views}
    assert views["Board"]["view_type"] == "kanban"
    assert all(views[name]["property"]["filter_info"] for name in ("Today", "Waiting"))
    owner("setup", "feishu")
    (welcome,) = scan.messages.texts
    assert "sleeping laptop" in welcome and scan.base.only.token in welcome
    assert owner("export")["tasks"] == []
    owner("tick", "--only", "last_tick")
    assert failing(owner) == {} and len(scan.messages.sent) == 1 and not scan.calendar.events
    seen = [shown, json.dumps(owner("export")), repr(scan.base.only), str(owner("config", "show"))]
    assert scan.auth.app_secret not in "".join(seen)
    assert owner.desk.secrets.path.stat().st_mode & 0o777 == 0o600


def test_a_chinese_owner_on_lark_gets_chinese_tables(owner, scan):
    owner("config", "set", "language", "zh")
    scan.registration.brand = "lark"
    assert "休眠" in owner.text("setup", "feishu")
    assert "任务" in names(scan) and owner("config", "show")["feishu"]["brand"] == "lark"
    assert "✓ 多维表格" in owner.text("doctor")


def test_scopes_that_the_scan_did_not_grant_are_named(owner, scan):
    scan.switches.addons_honoured = False
    assert "bitable:app" in owner.error("setup", "feishu")["hint"]
    problems = failing(owner)
    assert "bitable:app" in problems["base"] and "free_busy" in problems["busy_times"]
    scan.auth.grant_everything()
    scan.auth.scopes -= {"calendar:calendar.event:delete", "im:message:readonly"}
    owner("setup", "feishu")
    assert failing(owner).keys() == {"tick", "history", "work_blocks"}


def test_an_app_that_waits_for_an_admin_is_set_up_once_approved(owner, scan):
    scan.switches.needs_admin_approval = True
    assert owner.error("setup", "feishu")["code"] == "app_disabled"
    scan.auth.is_approved_by_admin = True
    scan.registration.error = "access_denied"  # No second scan is needed.
    assert owner("setup", "feishu")["owner"] == OWNER and names(scan) == ENGLISH


def test_a_scan_that_names_nobody_is_paired_by_a_code(owner, scan):
    scan.switches.registration_names_user = False
    assert owner("setup", "feishu")["owner"] == OWNER


def test_an_existing_app_is_checked_before_it_is_stored(owner, scan, monkeypatch):
    monkeypatch.setattr("pea.adapters.feishu.pairing.wait_for", lambda *_: (OWNER, "oc_owner"))
    monkeypatch.setattr(connecting, "show_code", lambda *_: None)
    scan.auth.grant_everything()
    words = ("setup", "feishu", "--app-id", scan.auth.app_id)
    assert owner.error(*words)["code"] == "no_secret"
    monkeypatch.setenv("PEA_FEISHU_APP_SECRET", "wrong")
    assert owner.error(*words)["code"] == "bad_credentials"
    assert not owner.desk.secrets.path.exists()
    monkeypatch.setenv("PEA_FEISHU_APP_SECRET", scan.auth.app_secret)
    assert owner(*words)["owner"] == OWNER and names(scan) == ENGLISH


def test_a_new_app_gets_a_new_base_with_the_same_records(owner, scan):
    owner("task", "add", "Report")
    first = owner("setup", "feishu")["url"]
    scan.base.only.rows_hidden = True
    old = scan.base.only
    owner.desk.secrets.path.unlink()
    scan.auth.app_id += "2"
    assert owner("setup", "feishu")["url"] != first
    del scan.base.apps[old.token]
    assert scan.records.find("Tasks", "Report")


def test_a_refused_scan_and_an_agent_change_nothing(owner, scan, monkeypatch):
    monkeypatch.setattr(connecting, "show_scan", lambda *_: None)
    scan.registration.error = "access_denied"
    assert owner.error("setup", "feishu")["code"] == "scan_failed"
    monkeypatch.setenv("PEA_HOST", "hermes")
    assert owner.error("setup", "feishu")["code"] == "needs_terminal"
    assert owner.desk.settings.channel == "terminal"


def test_base_setup_goes_on_from_wherever_an_answer_was_lost(owner, feishu):
    routes = ("create_table", "create_field", "create_view", "delete_table", "create_records")
    for route in routes:
        feishu.fail("lost", route)
    for _ in routes:
        assert owner.error("base", "setup")["code"] == "unreachable"
    owner("base", "setup")
    assert names(feishu) == ENGLISH
    tasks = feishu.base.named("Tasks")
    assert (len(tasks.fields), len(tasks.views)) == (22, 3)
    assert feishu.records.find("Audit", "active-home")


def test_the_doctor_works_without_feishu(owner):
    assert failing(owner).keys() == {"tick"}
    owner("tick")
    assert owner("doctor")["healthy"]
    owner.desk.secrets.set("any", "thing")
    owner.desk.secrets.path.chmod(0o644)
    owner.desk.config.changed("feishu.row_cap", "many").save()
    assert failing(owner.at("2027-01-12T12:00")).keys() == {"tick", "secrets", "settings"}
