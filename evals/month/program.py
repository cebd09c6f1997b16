"""The installed program, seen from outside: its processes and its home."""

import importlib.util
import json
import os
import resource
import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

_PATIENCE_SECONDS = 180


def copy_package(folder: Path, source: Path | None = None) -> Path:
    """A run uses its own copy, which may be sabotaged, and which no edit elsewhere can reach."""
    source = source or _installed()
    copy = Path(shutil.copytree(source, folder / "package" / "pea"))
    if not (copy / "pack").is_dir():
        for name in ("rules", "skills"):
            shutil.copytree(source.parent.parent / name, copy / "pack" / name)
        shutil.copy(source.parent.parent / "SKILL.md", copy / "pack")
    return copy


def _installed() -> Path:
    spec = importlib.util.find_spec("pea")
    if not (spec and spec.origin):
        raise SystemExit("pea is not installed in this Python. Run: make lint")
    return Path(spec.origin).parent


class Process:
    def __init__(self, pid: int, control: socket.socket) -> None:
        self.pid, self.control = pid, control
        self.is_alive = True
        control.settimeout(_PATIENCE_SECONDS)

    def hear(self) -> bytes:
        """A dot from a process that is ready or idle, 0 from one that has ended well."""
        try:
            return self.control.recv(1)
        except ConnectionError:
            return b""

    def settle(self) -> None:
        """Wait until `pea serve` has nothing left to do, or is killed."""
        try:
            self.control.send(b"?")
        except ConnectionError:
            answer = b""
        else:
            answer = self.hear()
        if answer != b"." and self.is_alive:
            raise RuntimeError("pea serve ended by itself: see the log")

    def kill(self) -> None:
        self.is_alive = False
        os.kill(self.pid, signal.SIGKILL)

    def end(self) -> None:
        """Returns once it is gone, and its locks with it."""
        self.kill()
        while self.hear():
            pass
        self.control.close()

    def set_disk_full(self, is_full: bool) -> None:
        if self.is_alive:
            limit = 0 if is_full else resource.RLIM_INFINITY
            resource.prlimit(self.pid, resource.RLIMIT_FSIZE, (limit, resource.RLIM_INFINITY))


class Program:
    def __init__(self, folder: Path, package: Path, clock: Path) -> None:
        self.home = folder / "home"
        self.home.mkdir(exist_ok=True)
        self.on_line: Callable[[str], object] = lambda _: None
        self._log = (folder / "log").open("a", buffering=1)
        self._started: list[Process] = []
        self._orders, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        launcher, script = Path(__file__).with_name("launcher.py"), Path(sys.prefix, "bin", "pea")
        with theirs:
            self._launcher = subprocess.Popen(
                [sys.executable, "-P", launcher, script, clock, str(theirs.fileno())],
                env={
                    "HOME": str(folder),
                    "PEA_HOME": str(self.home),
                    "PATH": os.defpath,
                    "LANG": "C.UTF-8",
                    "PYTHONPATH": str(package.parent),
                    "PYDANTIC_DISABLE_PLUGINS": "__all__",
                },
                stdin=subprocess.DEVNULL,
                # A pipe, since a process with a full disk cannot write to a file.
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
                errors="replace",
                pass_fds=[theirs.fileno()],
            )
        threading.Thread(target=self._keep_log, daemon=True).start()

    def close(self) -> None:
        for process in self._started:
            if process.is_alive:
                process.end()
        self._orders.close()
        self._launcher.wait()

    def _keep_log(self) -> None:
        with self._launcher.stdout as lines:
            for line in lines:
                self._log.write(line)
                self.on_line(line)

    def note(self, line: str) -> None:
        self._log.write(f"== {line}\n")

    def start(self, *words: object, typed: str = "") -> Process:
        order = json.dumps({"words": [str(each) for each in words], "typed": typed})
        ours, theirs = socket.socketpair()
        with theirs:
            socket.send_fds(self._orders, [order.encode()], [theirs.fileno()])
        self._started.append(process := Process(int(self._orders.recv(20)), ours))
        return process

    def run(self, *words: object, typed: str = "") -> None:
        process = self.start(*words, typed=typed)
        ending = process.hear()
        process.end()
        if ending != b"0":
            raise RuntimeError(f"pea {words} failed: see the log")

    def select(self, sql: str) -> list[Any]:
        with closing(sqlite3.connect(self.home / "pea.db")) as db:
            return db.execute(sql).fetchall()

    def commit_mark(self) -> bytes:
        """The head of SQLite's WAL index, which changes with each commit."""
        try:
            with open(self.home / "pea.db-shm", "rb", buffering=0) as index:
                return index.read(20)
        except FileNotFoundError:
            return b""
