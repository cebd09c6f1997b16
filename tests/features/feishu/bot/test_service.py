import plistlib
import sys
from pathlib import Path

from testkit.owner import Owner


def test_the_systemd_unit_runs_this_pea_on_this_home(tmp_path, monkeypatch):
    monkeypatch.setenv("PEA_FEISHU_APP_SECRET", "not-for-the-unit")
    with Owner(tmp_path / '100% "my" home', channel="feishu") as owner:
        done = owner("service", "install", "--manager", "systemd")
        path = Path(done["path"])
        assert path.parent == tmp_path / "user/.config/systemd/user"
        unit = path.read_text()
        assert f'ExecStart="{sys.executable}" "-P" "-m" "pea" "serve"' in unit
        assert f'"PEA_HOME={tmp_path}/100%% \\"my\\" home"' in unit
        assert "not-for-the-unit" not in unit
        assert "PEA_FEISHU_APP_SECRET" in done["variables_left_out"]
        assert "enable --now" in owner.text("service", "install", "--manager", "systemd")
        assert owner("service", "uninstall", "--manager", "systemd")["removed"]
        assert list(path.parent.iterdir()) == []


def test_the_launchd_job_is_kept_alive(owner, feishu):
    job = plistlib.loads(
        Path(owner("service", "install", "--manager", "launchd")["path"]).read_bytes()
    )
    assert job["KeepAlive"]
    assert job["ProgramArguments"][-2:] == ["pea", "serve"]
    assert job["EnvironmentVariables"]["PEA_HOME"] == str(owner.home)


def test_no_service_where_reminders_would_reach_only_a_log(owner):
    assert owner.error("service", "install")["code"] == "no_channel"
