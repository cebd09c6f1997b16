"""`pea install` and `pea uninstall`."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from pea.core.autonomy import caller, under_agent_host
from pea.core.errors import PeaError
from pea.core.messages import Message, joined, message
from pea.engine.execute import execute
from pea.features.hosts.hermes_channel import ROUTE
from pea.features.hosts.tools import crontab, pack, registration, shell
from pea.features.hosts.tools.hermes_jobs import HermesCron
from pea.features.mail.host_verdicts import let_host_judge
from pea.store.desk import Desk
from pea.store.operations import Answer, Command, Procedure
from pea.store.unit_of_work import UnitOfWork

Place = Literal["hermes", "openclaw", "claude-code", "codex", "opencode", "cron"]


class UseChannel(Command):
    name: str | None

    def handle(self, work: UnitOfWork) -> None:
        # Undo would leave the jobs mounted, with nowhere to deliver.
        work.undoable = False
        work.configure("channel", self.name)


class Install(Procedure):
    """Put the skills and the MCP tools into an agent host, or the tick into your crontab.

    It is safe to run again.

    For Hermes this also mounts its cron jobs, and sends notices through it if they have no
    other channel.

    Example: pea install hermes
    Example: pea install claude-code
    Example: pea install cron
    """

    positional = ("host",)

    host: Place
    to: str | None = Field(
        None,
        pattern=r"^\w\S*$",
        description="Hermes only: PLATFORM or PLATFORM:CHAT for notices. At first, feishu.",
    )
    replace: bool = Field(False, description="Take the host over from another home.")

    def run(self, desk: Desk) -> Answer:
        if self.to and self.host != "hermes":
            raise PeaError("hosts.to_needs_hermes")
        if self.host == "cron":
            return _cron(desk)
        if not self.replace and (other := _other_home(desk, pack.host_folder(self.host))):
            raise PeaError("hosts.other_home", host=self.host, home=other)
        if self.host == "hermes":
            return self._hermes(desk)
        folder = pack.install(self.host, desk.home)
        registered_in, of_tools = self._register(desk, self.host)
        told = [message("hosts.skills", path=folder), of_tools]
        if not (ROUTE.get(desk.db) or crontab.script_path(desk.home).exists()):
            told.append(message("hosts.no_clock"))
        return _installed(desk, self.host, told, skills=folder, mcp=registered_in)

    def _register(self, desk: Desk, host: pack.Host) -> tuple[Path | None, Message]:
        """Where this fails the skills still work through a shell, so it fails no install."""
        folder = pack.host_folder(host)
        path = registration.settings_file(host, folder)
        try:
            if registration.register(host, folder, desk.home, replace=self.replace):
                return path, message("hosts.tools", path=path, host=host)
        except PeaError as error:
            entry = json.dumps(registration.by_hand(host, desk.home), ensure_ascii=False)
            return None, message("hosts.by_hand", problem=error.message, path=path, entry=entry)
        return None, message("hosts.name_taken", path=path)

    def _hermes(self, desk: Desk) -> Answer:
        if self.to and under_agent_host():
            raise PeaError("errors.needs_owner", name="install hermes --to")
        cron = HermesCron(shell.find_program("hermes"), pack.host_folder("hermes"))
        folder = pack.install("hermes", desk.home)
        target = self.to or ROUTE.get(desk.db).get("to", "feishu")
        # The route first, so that the first tick finds it.
        ROUTE.set(desk.db, {"program": cron.program, "folder": cron.folder, "to": target})
        mounted = cron.mount(desk.home)
        registered_in, of_tools = self._register(desk, "hermes")
        let_host_judge(desk, True)
        if self.to or desk.settings.channel == "terminal":
            execute(desk, [UseChannel(name="hermes")], reason="pea install hermes", actor=caller())
        told = [
            message("hosts.skills", path=folder),
            of_tools,
            message("hosts.jobs", ids=mounted.ids),
            message("hosts.route", channel=desk.settings.channel, to=target),
            *(message("hosts.twin_job", id=each) for each in mounted.twins),
            *(message("hosts.paused_job", id=each) for each in mounted.paused),
        ]
        found = {"jobs": mounted.ids, "twins": mounted.twins, "mcp": registered_in}
        return _installed(desk, self.host, told, skills=folder, **found)


def _other_home(desk: Desk, host_folder: Path) -> Path | None:
    """One that still exists. A home that was moved or deleted holds on to nothing."""
    served = pack.home_served(host_folder)
    return served if served and served.is_dir() and not served.samefile(desk.home) else None


def _cron(desk: Desk) -> Answer:
    twins = crontab.mount(desk.home)
    told = [message("hosts.cron"), *(message("hosts.twin_line", line=line) for line in twins)]
    if desk.settings.channel == "terminal":
        told.append(message("hosts.notices_wait"))
    return _installed(desk, "cron", told, twins=twins)


def _installed(desk: Desk, host: Place, told: list[Message], **found: Any) -> Answer:
    data: dict[str, Any] = {
        "host": host,
        "channel": desk.settings.channel,
        "skills": None,
        "mcp": None,
        "jobs": {},
        "twins": [],
    }
    return Answer(data | found, joined(told))


class Uninstall(Procedure):
    """Remove what `pea install` added. Your records stay.

    Example: pea uninstall hermes
    Example: pea uninstall
    """

    positional = ("host",)

    host: Place | None = Field(None, description="Leave out for every host, and the crontab.")

    def run(self, desk: Desk) -> Answer:
        places: tuple[Place, ...] = (self.host,) if self.host else (*pack.HOSTS, "cron")
        removed = [place for place in places if _remove(desk, place)]
        return Answer({"removed": removed}, message("hosts.removed", removed=removed))


def _remove(desk: Desk, place: Place) -> bool:
    if place == "cron":
        return crontab.unmount(desk.home)
    route = ROUTE.get(desk.db) if place == "hermes" else None
    # Where it was installed, whatever this shell's HERMES_HOME says.
    folder = Path(route["folder"]) if route else pack.host_folder(place)
    is_anothers = _other_home(desk, folder) is not None
    if route:
        if not is_anothers:
            HermesCron(route["program"], folder).unmount()
        if desk.settings.channel == "hermes":
            execute(desk, [UseChannel(name=None)], reason="pea uninstall hermes", actor=caller())
        let_host_judge(desk, False)
        ROUTE.set(desk.db, None)
    if is_anothers:
        return bool(route)
    was_registered = False
    # A file that cannot be edited holds at most an entry that the owner wrote.
    with suppress(PeaError):
        served = pack.home_served(folder) or desk.home
        was_registered = registration.unregister(place, folder, served)
    return pack.uninstall(folder) or was_registered or bool(route)
