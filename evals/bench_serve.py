"""How fast a real `pea serve` replies with no model, side by side with the first release.

    python -m evals.bench_serve [--messages N]

Both run at once, each with a stand-in Feishu of its own, and take the same messages in turn.
"""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from pathlib import Path

import psutil

from evals.bench_feishu import DAY, Writer
from evals.release import FIRST_RELEASE, ROOT, unpacked
from pea.core.clock import Clock
from testkit.owner import Owner
from testkit.standins.feishu import Feishu

OPEN_TASKS, AUDIT_ROWS = 200, 20_000
PEA = [sys.executable, "-m", "pea"]


def _export(writer: Writer, now: datetime) -> str:
    """In the first format, which both versions read."""
    tasks = [
        {"id": each.id, "title": each.title, "minutes": each.minutes, "due": str(each.due)}
        for each in writer.backlog(now.date(), OPEN_TASKS)
    ]
    old = {"created_at": (now - timedelta(days=30)).isoformat(), "reason": "old"}
    edit = {"action": "task edit", "actor": "owner"}
    audit = [
        {"id": f"old{each}", "target": f"tasks:{each}", "correlation_id": str(each), **edit, **old}
        for each in range(AUDIT_ROWS)
    ]
    return json.dumps({"format": 1, "tasks": tasks, "assistant_actions": audit})


class Side:
    """One version, which makes its own store and Base."""

    def __init__(self, tree: Path, folder: Path, feishu: Feishu) -> None:
        self.home, self.feishu, self.writer = folder / "home", feishu, Writer()
        self.seconds: list[float] = []
        with Owner(folder / "paired", Clock().now().isoformat()) as owner:
            feishu.pair(owner)
            self.now = owner.desk.now
        feishu.now = time.time
        self.home.mkdir()
        for file in (owner.home / "settings.yaml", *owner.home.glob("secrets*")):
            shutil.copy(file, self.home)
        ours = {name: value for name, value in os.environ.items() if not name.startswith("PEA_")}
        own = {"PYTHONPATH": str(tree / "runtime"), "PEA_HOME": str(self.home), "HOME": str(folder)}
        self.environment = ours | own
        (export := folder / "export.json").write_text(_export(self.writer, self.now))
        for words in (["import", str(export)], ["plan"], ["base", "setup"], ["base", "sync"]):
            command = [*PEA, *words]
            subprocess.run(command, env=self.environment, stdout=subprocess.DEVNULL, check=True)

    def time_a_message(self) -> None:
        """From the event leaving the stand-in to the reply reaching it."""
        kind = self.writer.chance.choice(DAY)
        text = self.writer.message(kind, self.home / "pea.db", self.now.date())
        answered = threading.Event()
        self.feishu.faults.clear()
        self.feishu.fail(answered.set, on="send_message")
        began = time.perf_counter()
        self.feishu.messages.write(text)
        assert answered.wait(60)
        self.seconds.append(time.perf_counter() - began)
        time.sleep(0.02)

    def milliseconds(self, percentile: int) -> float:
        return statistics.quantiles(self.seconds, n=100)[percentile - 1] * 1e3


@contextmanager
def serving(name: str, tree: Path, folder: Path) -> Iterator[Side]:
    with Feishu() as feishu:
        side = Side(tree, folder / name, feishu)
        process = subprocess.Popen([*PEA, "serve"], env=side.environment)
        try:
            assert feishu.socket.connected.wait(120)
            yield side
            megabytes = psutil.Process(process.pid).memory_info().rss / 1e6
        finally:
            process.terminate()
            process.wait()
    times = f"median {side.milliseconds(50):.0f} ms, 95% {side.milliseconds(95):.0f} ms"
    print(f"  {name}: {times}, {megabytes:.0f} MB resident at the end")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--messages", type=int, default=2_000)
    messages = parser.parse_args().messages
    print(f"{messages} messages, with {OPEN_TASKS} open tasks and {AUDIT_ROWS} audit rows")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        release = unpacked(FIRST_RELEASE, folder / "source")
        with serving("now", ROOT, folder) as new, serving("release", release, folder) as old:
            for _ in range(messages):
                old.time_a_message()
                new.time_a_message()
    median, slow = (new.milliseconds(each) / old.milliseconds(each) for each in (50, 95))
    print(f"  times the release: median {median:.2f}, 95% {slow:.2f}")


if __name__ == "__main__":
    main()
