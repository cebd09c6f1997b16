"""One line in the owner's crontab."""

import re
import shlex
from pathlib import Path

from pea.features.hosts.tools import shell

_ANOTHER_TICK = re.compile(r"[^#]*\bpea['\"]? tick\b")


def script_path(home: Path) -> Path:
    return home / "cron-tick.sh"


def _line(home: Path) -> str:
    # Cron ends the command at a bare percent sign; the backslash must stand outside the quotes.
    parts = str(script_path(home)).split("%")
    return "* * * * * " + "\\%".join(shlex.quote(part) for part in parts)


def _is_ours(line: str, home: Path) -> bool:
    """Whatever schedule the owner has given it since."""
    return line.rstrip().endswith(_line(home).removeprefix("* * * * *")) and line[:1] != "#"


def _read() -> list[str]:
    listed = shell.run([shell.find_program("crontab"), "-l"], environment={"LC_ALL": "C"})
    # Any other failure must not pass for an empty table, which would then be written back.
    if listed.returncode and not re.search("no crontab|No such file", listed.stderr):
        raise shell.refusal(listed)
    return listed.stdout.splitlines()


def _write(lines: list[str]) -> None:
    written = shell.run([shell.find_program("crontab"), "-"], "".join(f"{x}\n" for x in lines))
    if written.returncode:
        raise shell.refusal(written)


def mount(home: Path) -> list[str]:
    """Returns the other lines that also tick."""
    lines = _read()
    shell.write_script(script_path(home), shell.tick_command(home))
    ours = [line for line in lines if _is_ours(line, home)]
    if not ours:
        _write([*lines, _line(home)])
    return ours[1:] + [line for line in lines if _ANOTHER_TICK.match(line)]


def unmount(home: Path) -> bool:
    if not script_path(home).exists():
        return False
    _write([line for line in _read() if not _is_ours(line, home)])
    script_path(home).unlink()
    return True
