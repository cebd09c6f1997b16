"""Writes tests/fixtures/VERSION: what a release stores and installs, for later ones to open.

python -m tools.release_fixture
"""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from pytest import MonkeyPatch

from pea import __version__
from testkit.standins.host_programs import HostPrograms

FOLDER = Path(__file__).parent.parent / "tests" / "fixtures" / __version__

# By the time in January 2027, in Shanghai.
DAYS = {
    "11T19:00": """
        config set timezone Asia/Shanghai
        config set language zh
        config set region CN
        config set work_hours 09:00-12:00,13:30-18:00
        config set scheduling.meeting_buffer_minutes 15
        config set notifications.briefs.evening 20:30
        goal add 海外版上线 --due 2027-06-30
        goal breakdown 海外版上线 --projects '[{"title": "Website", "milestones": [\
          {"title": "初稿", "due": "2027-01-22", "tasks": [{"title": "写文案", "minutes": 90}]}]}]'
        people add 王建国 --also 王总 --role CFO
        task add 给王总发报价 --due 2027-01-14T15:00 --minutes 60 --priority P1 --person 王总
        task add 合同回复 --kind waiting --person 李娜 --due 2027-01-15
        task add '=Budget, "final" 📎' --minutes 120 --depends-on 合同回复 --private
        task add 吃药 --kind reminder --repeat 每天晚上9点
        event add 周会 2027-01-13T10:00 --repeat 每周三10点
        protect 接大宝 2027-01-12T17:00 --minutes 60
        people add li@example.com --vip --name 李娜
        delegate 招聘计划 赵敏 --due 2027-01-20
        event add 预算评审 2027-01-14T14:00 --place 青浦 --with 李娜,王总 --travel 40
        meeting raise 预算评审 差旅费
        trip add 柏林 2027-01-25/2027-01-27
        note add 深圳的预算定在两百万 --kind decision --person 王总
        memory note 以后周五下午不排工作 --kind preference
        tick
    """,
    "11T21:00": "tick",
    "12T08:00": "tick",
    "12T10:00": """
        task finish 报价 --minutes 75
        task defer 写文案 2027-01-14
        task add 回电话 --kind reminder --remind-at 2027-01-12T10:30
        dnd on --until 2027-01-12T12:00
    """,
    "12T10:30": """
        tick
        task add 换护照
    """,
}


INSTALLS = """
    install cron
    install claude-code
    install hermes
    quota statusline on
    service install --manager systemd
"""
# Where each lands, below the user's folder.
INSTALLED = {
    "claude-settings.json": ".claude/settings.json",
    "claude.json": ".claude.json",
    "cron-tick.sh": "home/cron-tick.sh",
    "launcher.sh": ".claude/skills/pea/scripts/pea",
    "pea-judge.sh": ".hermes/scripts/pea-judge.sh",
    "pea-tick.sh": ".hermes/scripts/pea-tick.sh",
    "pea.service": ".config/systemd/user/*.service",
}


def pea(user: Path, at: str, *words: str) -> None:
    environment = {
        "HOME": str(user),
        "PATH": f"{user / 'bin'}:{os.defpath}",
        "PEA_HOME": str(user / "home"),
        "PEA_NOW": f"2027-01-{at}+08:00",
    }
    subprocess.run([sys.executable, "-m", "pea", *words], env=environment, check=True)


def write_stored(user: Path, folder: Path) -> None:
    for at, lines in DAYS.items():
        for line in lines.strip().splitlines():
            pea(user, at, *shlex.split(line))
    pea(user, at, "export", "--output", f"{user}/export.json")
    pea(user, at, "backup", "--to", str(user))
    (backup,) = user.glob("manual-*.db")
    (folder / "home").mkdir(parents=True)
    for name in ("pea.db", "settings.yaml"):
        shutil.copyfile(user / "home" / name, folder / "home" / name)
    shutil.copyfile(backup, folder / "backup.db")
    shutil.copyfile(user / "export.json", folder / "export.json")


def write_installed(user: Path, folder: Path) -> None:
    with MonkeyPatch.context() as patch:
        HostPrograms(user, patch)
    for line in INSTALLS.strip().splitlines():
        pea(user, max(DAYS), *line.split())
    folder.mkdir()
    for name, place in INSTALLED.items():
        (file,) = user.glob(place)
        text = file.read_text(encoding="utf-8").replace(f"{user}/bin:", "")
        text = text.replace(sys.executable, "@PYTHON@").replace(f"{user}/home", "@HOME@")
        (folder / name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    if FOLDER.exists():
        sys.exit(f"{FOLDER} exists. What a release wrote is never replaced.")
    with TemporaryDirectory() as scratch:
        write_stored(Path(scratch), FOLDER)
        write_installed(Path(scratch), FOLDER / "installed")
