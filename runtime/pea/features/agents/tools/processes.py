"""Child processes that can be watched, found again after a crash, and ended with all they began."""

import os
import signal
import subprocess
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import psutil

# A process id and its start time.
Identity = tuple[int, float]

_POLL_SECONDS = 0.25
_GRACE_SECONDS = 3
_SIGNALLED = range(129, 160)


@dataclass(frozen=True)
class Invocation:
    words: list[str]
    stdin: str = ""
    environment: dict[str, str] = field(default_factory=dict)


def noting_exit(invocation: Invocation, file: Path) -> Invocation:
    """The same call, leaving its exit code in `file` even if its parent has died by then."""
    script = '"$@"; code=$?; echo $code > "$PEA_EXIT_FILE"; exit $code'
    words = ["/bin/sh", "-c", script, "sh", *invocation.words]
    environment = invocation.environment | {"PEA_EXIT_FILE": str(file.absolute())}
    return Invocation(words, invocation.stdin, environment)


def noted_exit(file: Path) -> int | None:
    """None unless it came to an end of its own. A shell reports a signal as over 128."""
    noted = file.read_text().strip() if file.exists() else ""
    return int(noted) if noted.isdigit() and int(noted) not in _SIGNALLED else None


def run_to_end(
    invocation: Invocation,
    folder: Path,
    output: Path,
    errors: Path,
    should_halt: Callable[[], bool],
    on_start: Callable[[Identity], object] = lambda _: None,
) -> int | None:
    """The exit code, or None if it was halted. Output goes straight to files, to outlive us."""
    with tempfile.TemporaryFile() as stdin, output.open("ab") as out, errors.open("ab") as err:
        stdin.write(invocation.stdin.encode())
        stdin.seek(0)
        child = subprocess.Popen(
            invocation.words,
            cwd=folder,
            env=os.environ | invocation.environment,
            stdin=stdin,
            stdout=out,
            stderr=err,
            start_new_session=True,
        )
    identity = (child.pid, psutil.Process(child.pid).create_time())
    try:
        on_start(identity)
        while not should_halt():
            with suppress(subprocess.TimeoutExpired):
                return child.wait(_POLL_SECONDS)
        return None
    finally:
        if child.poll() is None:
            end(identity)
            child.wait()


def end(identity: Identity) -> None:
    """End a child and its descendants, unless its id has since gone to another process."""
    pid, started = identity
    try:
        leader = psutil.Process(pid)
        if abs(leader.create_time() - started) > 1.5:
            return
        family = [leader, *leader.children(recursive=True)]
    except psutil.Error:
        return
    for number in (signal.SIGTERM, signal.SIGKILL):
        # The group holds those whose parent has gone; the family, those that left the group.
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(pid, number)
        for member in family:
            with suppress(psutil.Error):
                member.send_signal(number)
        deadline = time.monotonic() + _GRACE_SECONDS
        while any(map(_is_alive, family)) and time.monotonic() < deadline:
            time.sleep(0.02)


def _is_alive(process: psutil.Process) -> bool:
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.Error:
        return False
