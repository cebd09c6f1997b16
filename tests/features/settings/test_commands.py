import pytest


def test_a_setting_is_tidied_stored_and_undone(owner):
    assert owner("config", "set", "work_hours", "9:00～17：00")["value"] == "09:00-17:00"
    assert owner.desk.settings.work_hours == "09:00-17:00"
    owner("undo")
    assert owner.desk.settings.work_hours == "09:00-12:00,13:00-18:00"


def test_a_wrong_value_is_refused_and_nothing_changes(owner):
    error = owner.error("config", "set", "timezone", "Mars/Olympus")
    assert error["code"] == "bad_setting" and "Asia/Shanghai" in error["message"]
    assert owner.desk.settings.timezone == "Asia/Shanghai"


def test_an_unknown_key_is_answered_with_the_keys_that_exist(owner):
    assert "timezone" in owner.error("config", "set", "timzone", "UTC")["hint"]


def test_rules_are_shown_with_comments_and_overrides(owner):
    owner("config", "set", "autonomy.approval_minutes", "5")
    shown = owner.text("rules", "show", "autonomy")
    assert "# How long an approval" in shown and shown.endswith("approval_minutes: 5\n")


def test_an_agent_cannot_change_what_guards_the_owner(owner, monkeypatch):
    monkeypatch.setenv("PEA_HOST", "hermes")
    error = owner.error("config", "set", "autonomy.approval_minutes", "600")
    assert error["code"] == "needs_owner"


@pytest.mark.parametrize("typed", ["language：zh\n", "scheduling:\n  max_daily_load： 0.7\n"])
def test_a_full_width_colon_in_the_settings_is_named_by_line(owner, typed):
    (owner.home / "settings.yaml").write_text(f"timezone: UTC\n{typed}", encoding="utf-8")
    line = 1 + typed.count("\n")
    error = owner.error("config", "show")
    assert error["code"] == "wide_colon" and error["message"].startswith(f"Line {line} ")


def test_people_see_what_they_changed_and_programs_see_all_or_one(owner):
    owner("config", "set", "heartbeat.interval_minutes", "45")
    shown = owner.text("config", "show")
    assert "interval_minutes: 45" in shown and len(shown.splitlines()) < 10
    whole = owner("config", "show")
    assert owner("config", "show", "heartbeat")["value"] == whole["heartbeat"]
    assert owner("config", "show", "heartbeat.daily") == {"key": "heartbeat.daily", "value": None}
    assert owner.text("config", "show", "sleep_hours") == "sleep_hours: 23:00-07:00\n"
    assert "pause_hours" in owner.error("config", "show", "heartbeat.pause")["hint"]


def test_a_wrong_value_is_explained_in_chinese(owner):
    owner("config", "set", "language", "zh")
    told = owner.error("config", "set", "work_hours", "朝九晚五")["message"]
    assert told == "设置 work_hours 有误：工作时间「朝九晚五」不是 09:00-12:00 这样的时间段。"
