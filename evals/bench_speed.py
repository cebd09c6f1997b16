"""Whole-process CPU time and peak memory of the commands, at the usual size and at ten times it.

Time is a multiple of the floor: starting Python and importing SQLite, YAML and pydantic.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from datetime import date, timedelta
from pathlib import Path
from statistics import median
from typing import NamedTuple

OPEN_TASKS, CLOSED_TASKS, ROUNDS = 200, 2_000, 5
FLOOR = [sys.executable, "-c", "import sqlite3, yaml; from pydantic import BaseModel"]
PEA = str(Path(sys.executable).with_name("pea"))
SETTINGS = {"timezone": "Asia/Shanghai", "language": "zh", "region": "CN"}


class Cost(NamedTuple):
    time: float
    megabytes: float


def cost(command: list[str], home: Path) -> Cost:
    """In seconds of CPU."""
    environment = {
        "HOME": str(home.parent),
        "LANG": "C.UTF-8",
        "PEA_HOME": str(home),
        "PEA_NOW": "2027-01-12T10:00+08:00",
    }
    with tempfile.TemporaryFile() as output:
        child = subprocess.Popen(command, env=environment, stdout=output, stderr=output)
        _, status, used = os.wait4(child.pid, 0)
        child.returncode = status
        output.seek(0)
        assert not status, output.read().decode()
    return Cost(used.ru_utime + used.ru_stime, used.ru_maxrss / 1e3)


def write_tasks(file: Path, scale: int) -> None:
    tasks = [
        {
            "id": f"{status}{number}",
            "title": f"整理第{number}号材料",
            "status": status,
            "minutes": 30 + number % 4 * 15,
            "due": None if number % 3 else str(date(2027, 1, 14) + timedelta(days=number % 60)),
        }
        for status, count in (("open", OPEN_TASKS), ("done", CLOSED_TASKS))
        for number in range(count * scale)
    ]
    file.write_text(json.dumps({"format": 1, "tasks": tasks}), encoding="utf-8")


def jobs(folder: Path, scale: int) -> dict[str, Callable[[], Cost]]:
    empty, full, tasks = folder / "empty", folder / "full", folder / "tasks.json"
    write_tasks(tasks, scale)
    for key, value in SETTINGS.items():
        cost([PEA, "config", "set", key, value], empty)
    shutil.copytree(empty, full)
    for words in (["import", str(tasks)], ["plan"], ["tick"], ["backup"]):
        cost([PEA, *words], full)

    def on_a_copy(home: Path, *words: str) -> Callable[[], Cost]:
        def measure() -> Cost:
            with tempfile.TemporaryDirectory() as scratch:
                copy = shutil.copytree(home, Path(scratch) / "home")
                ours = cost([PEA, *words], copy)
                return Cost(ours.time / cost(FLOOR, copy).time, ours.megabytes)

        return measure

    def quiet_tick() -> Cost:
        """Not on a copy, whose settings are a new file and so wake the jobs that rest."""
        ours = cost([PEA, "tick"], full)
        return Cost(ours.time / cost(FLOOR, full).time, ours.megabytes)

    return {
        "quiet tick": quiet_tick,
        "message": on_a_copy(full, "say", "周五前写完预算方案 2小时"),
        "morning brief": on_a_copy(full, "brief", "morning"),
        "import": on_a_copy(empty, "import", str(tasks)),
        "export to a file": on_a_copy(full, "export", "--output", str(folder / "export.json")),
        "export to the screen": on_a_copy(full, "export"),
        "restore": on_a_copy(full, "restore"),
    }


def costs(scale: int) -> dict[str, Cost]:
    with tempfile.TemporaryDirectory() as folder:
        return {
            name: Cost(*map(median, zip(*(measure() for _ in range(ROUNDS)), strict=True)))
            for name, measure in jobs(Path(folder), scale).items()
        }


def main() -> None:
    usual, large = costs(1), costs(10)
    print(f"With {OPEN_TASKS} open and {CLOSED_TASKS} closed tasks, and with ten times as many")
    for name, few in usual.items():
        many = large[name]
        print(
            f"  {name}: {few.time:.1f} and {many.time:.1f} times the floor, "
            f"{few.megabytes:.0f} and {many.megabytes:.0f} MB"
        )


if __name__ == "__main__":
    main()
