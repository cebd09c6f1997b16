"""The programs that an install runs, and the scripts that it leaves behind."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from pea.core.errors import PeaError
from pea.core.files import write_private

_SECONDS = 120


def find_program(name: str) -> str:
    found = shutil.which(name)
    if not found:
        raise PeaError("hosts.program_missing", name=name)
    return os.path.abspath(found)


def run(
    words: list[str], text: str = "", environment: dict[str, str] | None = None
) -> subprocess.CompletedProcess[str]:
    try:
        return subprocess.run(
            words,
            input=text,
            env=os.environ | (environment or {}),
            capture_output=True,
            encoding="utf-8",
            errors="surrogateescape",
            timeout=_SECONDS,
        )
    except subprocess.TimeoutExpired:
        raise PeaError("hosts.program_slow", name=Path(words[0]).name, seconds=_SECONDS) from None


def refusal(finished: subprocess.CompletedProcess[str]) -> PeaError:
    name = " ".join([Path(finished.args[0]).name, *finished.args[1:3]])
    said = " ".join(
        f"{finished.stdout} {finished.stderr}".encode(errors="replace").decode().split()
    )
    return PeaError("hosts.program_failed", name=name, problem=said[-300:])


def pea_command(home: Path, **variables: str) -> str:
    """This very `pea`, on this home, for a shell that has neither in its environment."""
    assignments = [f"{name}={value}" for name, value in {"PEA_HOME": home, **variables}.items()]
    return shlex.join(["env", *assignments, sys.executable, "-P", "-m", "pea"])


def write_script(path: Path, body: str, shell: str = "sh") -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    write_private(path, f"#!/usr/bin/env {shell}\n# Written by pea install.\n{body}\n")
    path.chmod(0o700)


def tick_command(home: Path) -> str:
    log = shlex.quote(str(home / "tick.log"))
    return f"{pea_command(home, PEA_UNATTENDED='1')} tick >{log} 2>&1"
