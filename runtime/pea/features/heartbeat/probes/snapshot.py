"""A local git repository of text files."""

import os
import subprocess
from pathlib import Path

from pea.core.errors import PeaError

_SECONDS = 60


def commit(folder: Path, files: dict[str, str], subject: str) -> bool:
    """Write the files and commit them. False if they are as the last commit has them."""
    folder.mkdir(mode=0o700, exist_ok=True)
    if not (folder / ".git").exists():
        _git(folder, "init", "--quiet")
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    _git(folder, "add", "--", *files)
    if not _git(folder, "status", "--porcelain", "--", *files):
        return False
    identity = ["-c", "user.name=pea", "-c", "user.email=pea@localhost"]
    _git(folder, *identity, "commit", "--quiet", "--message", subject, "--", *files)
    return True


def _git(folder: Path, *words: str) -> str:
    # The owner's own git settings could sign, run hooks or point at another repository.
    environment = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    environment |= {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    try:
        done = subprocess.run(
            ["git", "--git-dir=.git", "--work-tree=.", *words],
            cwd=folder,
            env=environment,
            capture_output=True,
            errors="replace",
            timeout=_SECONDS,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise PeaError("heartbeat.git_failed", problem=str(error)) from None
    if done.returncode:
        raise PeaError("heartbeat.git_failed", problem=done.stderr.strip().partition("\n")[0])
    return done.stdout
