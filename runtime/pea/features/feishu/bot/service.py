"""A systemd or launchd unit that keeps `pea serve` running."""

import hashlib
import os
import plistlib
import shlex
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import platformdirs
from pydantic import Field

from pea.core.errors import PeaError
from pea.core.files import write_private
from pea.core.messages import message
from pea.store.desk import Desk
from pea.store.operations import Answer, Procedure

Manager = Literal["systemd", "launchd"]

_MANAGERS: dict[str, Manager] = {"linux": "systemd", "darwin": "launchd"}
_NOT_SETTINGS = ("PEA_HOME", "PEA_NOW", "PEA_HOST")
_SYSTEMD = """\
[Unit]
Description=pea, the personal executive assistant
StartLimitIntervalSec=0

[Service]
ExecStart={command}
Environment={environment}
Restart=always
RestartSec=10

[Install]
WantedBy=default.target
"""


@dataclass(frozen=True)
class _Unit:
    path: Path
    text: str
    start: list[str]
    stop: str


def _quoted(word: str) -> str:
    escapes = {"\\": "\\\\", '"': '\\"', "%": "%%", "\n": "\\n"}
    return f'"{word.translate(str.maketrans(escapes))}"'


def _unit(home: Path, manager: Manager | None) -> _Unit:
    if (manager := manager or _MANAGERS.get(sys.platform)) is None:
        raise PeaError("serve.no_manager")
    is_usual = home == platformdirs.user_data_path("pea")
    name = "pea" if is_usual else f"pea-{hashlib.sha256(bytes(home)).hexdigest()[:8]}"
    command = [sys.executable, "-P", "-m", "pea", "serve"]
    # A service starts with a bare PATH, and the heartbeat runs the owner's programs.
    environment = {"PEA_HOME": str(home), "PATH": os.environ.get("PATH", os.defpath)}
    if manager == "systemd":
        settings = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")
        text = _SYSTEMD.format(
            command=" ".join(map(_quoted, command)),
            environment=" ".join(_quoted(f"{key}={value}") for key, value in environment.items()),
        )
        start = [
            "systemctl --user daemon-reload",
            f"systemctl --user enable --now {name}",
            "loginctl enable-linger",
        ]
        stop = f"systemctl --user stop {name}"
        return _Unit(settings / "systemd/user" / f"{name}.service", text, start, stop)
    label, log = f"local.{name}", str(home / "serve.log")
    path = Path.home() / "Library/LaunchAgents" / f"{label}.plist"
    job = {
        "Label": label,
        "ProgramArguments": command,
        "EnvironmentVariables": environment,
        "RunAtLoad": True,
        "KeepAlive": True,
        "StandardOutPath": log,
        "StandardErrorPath": log,
    }
    start = [f"launchctl bootstrap gui/$(id -u) {shlex.quote(str(path))}"]
    stop = f"launchctl bootout gui/$(id -u)/{label}"
    return _Unit(path, plistlib.dumps(job).decode(), start, stop)


class InstallService(Procedure):
    """Write a unit that keeps `pea serve` running, and show how to start it.

    Example: pea service install
    """

    manager: Manager | None = Field(None, description="By default, this system's own.")

    def run(self, desk: Desk) -> Answer:
        if desk.settings.channel == "terminal":
            raise PeaError("serve.no_channel")
        unit = _unit(desk.home, self.manager)
        unit.path.parent.mkdir(parents=True, exist_ok=True)
        write_private(unit.path, unit.text)
        left_out = sorted(e for e in os.environ if e.startswith("PEA_") and e not in _NOT_SETTINGS)
        data = {"path": unit.path, "start": unit.start, "variables_left_out": left_out}
        return Answer(data, message("serve.installed", **data))


class UninstallService(Procedure):
    """Remove the unit that `pea service install` wrote.

    Example: pea service uninstall
    """

    manager: Manager | None = Field(None, description="By default, this system's own.")

    def run(self, desk: Desk) -> Answer:
        unit = _unit(desk.home, self.manager)
        data = {"path": unit.path, "removed": unit.path.exists(), "stop": unit.stop}
        unit.path.unlink(missing_ok=True)
        (unit.path.parent / "default.target.wants" / unit.path.name).unlink(missing_ok=True)
        return Answer(data, message("serve.uninstalled", **data))
