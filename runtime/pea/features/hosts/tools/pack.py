"""The skill pack, copied to where a host looks for skills."""

import os
import shlex
import shutil
import tempfile
from pathlib import Path
from typing import Literal

from pea.core.errors import PeaError
from pea.core.files import PACK
from pea.features.hosts.tools.shell import pea_command, write_script

Host = Literal["hermes", "openclaw", "claude-code", "codex", "opencode"]

# The variable that moves a host's folder, its usual place, and any folder below that.
_FOLDERS: dict[Host, tuple[str, str, str]] = {
    "hermes": ("HERMES_HOME", "~/.hermes", ""),
    "openclaw": ("OPENCLAW_STATE_DIR", "~/.openclaw", ""),
    "claude-code": ("CLAUDE_CONFIG_DIR", "~/.claude", ""),
    "codex": ("CODEX_HOME", "~/.codex", ""),
    "opencode": ("XDG_CONFIG_HOME", "~/.config", "opencode"),
}
HOSTS = tuple(_FOLDERS)
_PLACE = "skills/pea"
_LAUNCHER = "scripts/pea"


def host_folder(host: Host) -> Path:
    variable, usual, below = _FOLDERS[host]
    return Path(os.environ.get(variable) or usual).expanduser().absolute() / below


def _is_ours(folder: Path) -> bool:
    return (folder / _LAUNCHER).is_file()


def home_served(in_host_folder: Path) -> Path | None:
    """The home that the installed launcher names."""
    launcher = in_host_folder / _PLACE / _LAUNCHER
    words = shlex.split(launcher.read_text("utf-8"), comments=True) if launcher.is_file() else []
    named = (word.partition("=")[2] for word in words if word.startswith("PEA_HOME="))
    return next(map(Path, named), None)


def install(host: Host, home: Path) -> Path:
    """A copy, because hosts refuse links that lead out, and list any stray skill in a checkout."""
    target = host_folder(host) / _PLACE
    if os.path.lexists(target) and not _is_ours(target):
        raise PeaError("hosts.folder_taken", path=target)
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".pea-", dir=target.parent) as scratch:
        fresh = Path(scratch) / "new"
        for name in ("skills", "rules"):
            shutil.copytree(PACK / name, fresh / name)
        shutil.copy(PACK / "SKILL.md", fresh)
        write_script(fresh / _LAUNCHER, f'exec {pea_command(home, PEA_HOST=host)} "$@"')
        launcher = shlex.quote(str(target / _LAUNCHER))
        for skill in fresh.rglob("SKILL.md"):
            with skill.open("a", encoding="utf-8") as file:
                file.write(f"\nIn a shell on this machine, always run `pea` as `{launcher}`.\n")
        if target.exists():
            target.rename(Path(scratch) / "old")
        fresh.rename(target)
    return target


def uninstall(from_host_folder: Path) -> bool:
    target = from_host_folder / _PLACE
    if not _is_ours(target):
        return False
    shutil.rmtree(target)
    return True
