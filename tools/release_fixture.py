"""Writes tests/fixtures/VERSION: a home, a backup and an export for later versions to open."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from pea import __version__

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
        task add 给王总发报价 --due 2027-01-14T15:00 --minutes 60 --priority P1 --person 王总
        task add 合同回复 --kind waiting --person 李娜 --due 2027-01-15
        task add '=Budget, "final" 📎' --minutes 120 --depends-on 合同回复 --private
        task add 吃药 --kind reminder --repeat 每天晚上9点
        event add 周会 2027-01-13T10:00 --repeat 每周三10点
        protect 接大宝 2027-01-12T17:00 --minutes 60
        people add li@example.com --vip --name 李娜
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


def write(folder: Path) -> None:
    with TemporaryDirectory() as scratch:
        home = Path(scratch, "home")

        def pea(at: str, *words: str) -> None:
            environment = {"HOME": scratch, "PEA_HOME": str(home), "PEA_NOW": f"2027-01-{at}+08:00"}
            command = [sys.executable, "-m", "pea", *words]
            subprocess.run(command, env=environment | {"PATH": os.defpath}, check=True)

        for at, lines in DAYS.items():
            for line in lines.strip().splitlines():
                pea(at, *shlex.split(line))
        pea(at, "export", "--output", f"{scratch}/export.json")
        pea(at, "backup", "--to", scratch)
        (backup,) = Path(scratch).glob("manual-*.db")
        (folder / "home").mkdir(parents=True)
        for name in ("pea.db", "settings.yaml"):
            shutil.copyfile(home / name, folder / "home" / name)
        shutil.copyfile(backup, folder / "backup.db")
        shutil.copyfile(f"{scratch}/export.json", folder / "export.json")


if __name__ == "__main__":
    if FOLDER.exists():
        sys.exit(f"{FOLDER} exists. What a release wrote is never replaced.")
    write(FOLDER)
