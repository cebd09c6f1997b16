import json
import threading
from types import SimpleNamespace

import pytest

from pea.core.files import PACK
from pea.core.records import Block, Task
from pea.features.feishu import connecting
from pea.features.feishu.api import scopes
from pea.features.feishu.api.chat import learn_chat
from pea.features.feishu.api.consent import USER_TOKENS
from testkit.serving import eventually, serving
from testkit.standins.feishu import OWNER, STRANGER, Feishu
from testkit.standins.feishu.wire import Refusal
from testkit.standins.phone import queue

SENT_BRIEF = "kind = 'morning' AND state = 'sent'"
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
    return {
        each["name"]: each["problem"] for each in owner("doctor")["checks"] if each["ok"] is False
    }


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


def test_the_doctor_names_a_scope_that_teamwork_lacks(owner, feishu):
    assert not failing(owner).keys() & {"tasks", "names"}
    feishu.auth.scopes -= {scopes.TASKS, "contact:user.basic_profile:readonly"}
    problems = failing(owner)
    assert scopes.TASKS in problems["tasks"] and "basic_profile" in problems["names"]


def test_the_doctor_names_what_the_owners_authorisation_lacks(owner, feishu):
    owner("calendar", "authorize")
    assert "authorisation" not in failing(owner)
    kept = json.loads(owner.desk.secrets.get(USER_TOKENS))
    kept["scopes"].remove(scopes.TASKS)
    owner.desk.secrets.set(USER_TOKENS, json.dumps(kept))
    assert scopes.TASKS in failing(owner)["authorisation"]


def test_one_missing_scope_lists_them_all_once_and_the_docs_list_them_too(owner, scan):
    scan.switches.addons_honoured, scan.switches.names_weakest_scope_first = False, True
    error = owner.error("setup", "feishu")
    assert error["message"] == "The app lacks the scope bitable:app."
    manual, report = (PACK / "docs/feishu.md").read_text("utf-8"), owner.text("doctor")
    for name in (*scopes.APP_SCOPES, *scopes.USER_SCOPES, scopes.BASE_EVENT):
        assert name in error["hint"] and name in manual
    assert report.count("token_type=tenant") == report.count("token_type=user") == 1
    assert f"/app/{scan.auth.app_id}/auth?q=" in error["hint"]


def test_the_doctor_does_not_pass_events_that_it_has_not_seen(owner, scan):
    owner("setup", "feishu")
    assert owner("doctor")["unseen"] == ["backup", "messages", "clicks", "base_events"]
    assert "? Events from Base: Not known" in owner.text("doctor")


def test_a_link_that_is_open_or_could_not_be_closed_is_said_to_be(owner, feishu):
    feishu.switches.link_share_default = "tenant_readable"
    feishu.auth.scopes -= {"docs:permission.setting:write_only", "docs:permission.setting:read"}
    assert "could not be closed" in owner.text("base", "setup")
    assert "could not be closed" in failing(owner)["base_link"]
    feishu.auth.grant_everything()
    assert "is on (tenant_readable)" in failing(owner)["base_link"]
    owner("base", "setup")
    assert feishu.base.only.link_share == "closed" and "base_link" not in failing(owner)


def test_the_next_sync_closes_the_link_of_a_base_that_the_release_made(owner, feishu):
    owner("base", "setup")
    feishu.base.only.link_share = "tenant_readable"
    layout = owner.desk.db.state("base")
    newer = ("bot", "is_link_closed", "filtered_views")
    owner.desk.db.set_state("base", {key: layout[key] for key in layout.keys() - newer})
    owner.at("2027-01-12T11:00")("tick")
    assert feishu.base.only.link_share == "closed"


def test_a_second_run_completes_a_half_made_view_and_leaves_the_owners_changes(owner, feishu):
    feishu.fail(Refusal(1254042, "ViewIdNotFound", 200), "patch_view", times=6)
    assert owner("base", "setup")["unfinished"] == ["view_unfinished"]
    waiting, today = (feishu.base.named(name).views[-1] for name in ("Tasks", "Schedule"))
    del today["property"]
    assert owner("base", "setup")["unfinished"] == []
    assert waiting["property"]["filter_info"] and "property" not in today


@pytest.mark.parametrize("code", [1254040, 91402])
def test_a_lost_base_is_made_again(owner, feishu, code):
    feishu.switches.lost_base_code = code
    owner("task", "add", "Report")
    owner("base", "setup")
    feishu.base.apps.clear()
    assert owner.error("base", "sync")["code"] == "base_gone"
    owner("base", "setup")
    assert feishu.records.find("Tasks", "Report")


def test_notices_wait_for_the_chats_id_and_never_follow_it_to_a_former_owner(owner, feishu):
    feishu.switches.refuses_open_id = True
    queue(owner, "first", "P0")
    assert owner.delivered("2027-01-12T10:01") == []
    learn_chat(owner.desk, "oc_owner")
    assert owner.delivered("2027-01-12T10:05") == ["first"]
    feishu.switches.refuses_open_id = False
    owner("config", "set", "feishu.owner", STRANGER)
    queue(owner, "second", "P0")
    owner.delivered("2027-01-12T10:06")
    assert [each["chat_id"] for each in feishu.messages.sent] == ["oc_owner", "oc_stranger"]


@pytest.mark.parametrize("app_in_rows", [None, "ou_the_app_in_base"])
def test_from_one_scan_to_a_brief_on_a_tenant_that_does_its_worst(owner, scan, app_in_rows):
    worst = {
        "link_share_default": "tenant_readable",
        "links_as_markdown": True,
        "addons_honoured": False,
        "names_weakest_scope_first": True,
        "replica_lag": 1,
        "offers_existing_apps": True,
        "own_writes_raise_events": True,
        "app_in_rows": app_in_rows,
        "lost_base_code": 91402,
        "refuses_open_id": True,
    }
    for name, value in worst.items():
        setattr(scan.switches, name, value)
    # One round in the console, granting just what the hint names.
    named = set(owner.error("setup", "feishu")["hint"].replace(",", " ").split())
    scan.auth.scopes |= named
    scan.auth.events |= named
    assert owner("setup", "feishu")["unfinished"] == []
    assert not scan.registration.took_app_in_use and scan.base.only.link_share == "closed"
    assert names(scan) == ENGLISH and "I am ready" in scan.messages.texts[0]
    owner("task", "add", "See the lawyer", "--private", "--minutes", "30")

    with serving(owner.at("2027-01-12T10:05"), scan) as chat:
        chat.say("I need to read https://example.com/q3 by tomorrow, about 1 hour")
        card = chat.say("remind me to email bob@example.com today at 3pm")
        reading, reminder = owner.rows(Task, "NOT private")
        assert reading.title.lower() == "read https://example.com/q3"
        assert reminder.title.lower() == "email bob@example.com"
        assert sum(each.minutes for each in owner.rows(Block, "task_id = ?", reading.id)) == 60
        owner("base", "sync")
        scan.records.edit("Tasks", scan.records.find("Tasks", reading.id), {"Minutes": 90})
        eventually(lambda: all(each.acknowledgement for each in scan.socket.deliveries[2:]))
        owner("base", "sync")
        assert owner.desk.db.get(Task, reading.id).minutes == 90
        assert scan.socket.click(scan.messages.sent[0], "Today") and card
        owner.at("2027-01-12T15:00")
        chat.told("Reminder: ")
        owner.at("2027-01-13T08:00")
        eventually(lambda: owner.desk.db.value(f"SELECT 1 FROM outbox WHERE {SENT_BRIEF}"))
        eventually(lambda: owner("backup", "list")["backups"])
    assert owner("doctor")["unseen"] == [] and failing(owner) == {}
    assert "lawyer" not in repr(scan.base.only)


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
    monkeypatch.setattr("pea.features.feishu.api.pairing.wait_for", lambda *_: (OWNER, "oc_owner"))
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


def test_set_up_says_what_is_lost_without_authorisation_and_offers_it(owner, scan, monkeypatch):
    told = owner.text("setup", "feishu")
    assert 'only "Busy"' in told and "pea calendar authorize" in told
    assert list(owner.desk.settings.owner_names) == ["周明", "Ming Zhou"]
    monkeypatch.setattr("sys.stdin", SimpleNamespace(isatty=lambda: True, readline=lambda: "\n"))
    assert "now come with their titles" in owner.text("setup", "feishu")
    assert "Busy" not in owner.text("setup", "feishu")
