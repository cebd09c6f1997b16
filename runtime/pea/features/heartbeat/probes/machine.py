"""Processor, memory, disk, graphics cards and keyboard. What cannot be read raises."""

import csv
import subprocess
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path

import psutil

# Not the library's sway monitor, which counts from its own start and so always finds typing.
_IDLE_MONITORS = (
    "DBusIdleMonitor",
    "XprintidleIdleMonitor",
    "X11IdleMonitor",
    "WindowsIdleMonitor",
    "IORegIdleMonitor",
)


@dataclass(frozen=True)
class Gpu:
    name: str
    percent: int
    celsius: int


def cpu_percent() -> float:
    """From the five-minute load, since a sample would mostly measure this program starting."""
    return min(100.0, 100 * psutil.getloadavg()[1] / (psutil.cpu_count() or 1))


def memory_percent() -> float:
    return float(psutil.virtual_memory().percent)


def disk_percent(path: Path) -> float:
    return psutil.disk_usage(str(path)).percent


def booted_at() -> float:
    return psutil.boot_time()


def gpus(seconds: float) -> list[Gpu]:
    query = ["--query-gpu=name,utilization.gpu,temperature.gpu", "--format=csv,noheader,nounits"]
    listed = subprocess.run(
        ["nvidia-smi", *query], capture_output=True, text=True, timeout=seconds, check=True
    )
    rows = csv.reader(listed.stdout.strip().splitlines())
    return [Gpu(name, int(percent), int(celsius)) for name, percent, celsius in rows]


def keyboard_idle() -> timedelta | None:
    import dbus_idle

    for name in _IDLE_MONITORS:
        # Each desktop's monitor fails in its own way on the others.
        with suppress(Exception):
            return timedelta(milliseconds=getattr(dbus_idle, name)().get_dbus_idle())
    return None
