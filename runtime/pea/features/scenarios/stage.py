"""Plays steps in a throwaway home, through the real commands."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from email.message import EmailMessage
from email.utils import format_datetime, parseaddr
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self
from zoneinfo import ZoneInfo

from pea.core.clock import Clock
from pea.core.config import Config
from pea.core.messages import Call, Message, joined, message
from pea.core.records import TABLES
from pea.engine import catalogue
from pea.engine.execute import execute
from pea.engine.tick import tick
from pea.features.mail.host_verdicts import let_host_judge
from pea.features.mail.records import Mail
from pea.features.scenarios.scenario import Scenario, Step
from pea.store.desk import Desk
from pea.store.operations import Command, Procedure, Query
from pea.store.unit_of_work import Actor, UnitOfWork

_AUTH_SERVER = "mx.example"
_SETTINGS = {
    "timezone": "Asia/Shanghai",
    "language": "en",
    "region": "none",
    "owner_addresses": ["owner@example.com"],
    "email-risk": {"trusted_auth_servers": [_AUTH_SERVER]},
}
_LOCAL_TIME = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d")
# In a step, this stands for the id of the latest mail, which is only known once it has come.
_LATEST_MAIL = "$mail"


class _PutRecords(Command):
    tables: dict[str, list[dict[str, Any]]]

    def handle(self, work: UnitOfWork) -> None:
        for table, rows in self.tables.items():
            for row in rows:
                fields = {name: _zoned(value, work.zone) for name, value in row.items()}
                work.put(TABLES[table].checked(fields))


def _zoned(value: Any, zone: ZoneInfo) -> Any:
    if isinstance(value, str) and _LOCAL_TIME.fullmatch(value):
        return datetime.fromisoformat(value).replace(tzinfo=zone)
    return value


@dataclass
class Stage:
    home: Path
    now: datetime

    @classmethod
    def set_up(cls, home: Path, clock: datetime, settings: dict[str, Any]) -> Self:
        home.mkdir(mode=0o700, parents=True)
        settings = _SETTINGS | settings
        Config(home / "settings.yaml", settings).save()
        return cls(home, clock.replace(tzinfo=ZoneInfo(settings["timezone"])))

    @classmethod
    def for_scenario(cls, home: Path, scenario: Scenario) -> Self:
        """A home as it stands just before the assistant's turn."""
        stage = cls.set_up(home, scenario.clock, scenario.settings)
        with stage.desk() as desk:
            execute(desk, [_PutRecords(tables=scenario.records)], reason="import")
            # So that mail waits for the assistant's verdict, and is not passed on unsorted.
            let_host_judge(desk, True)
        stage.play(scenario.before)
        return stage

    def desk(self) -> Desk:
        """Opened anew for each step, as after a restart."""
        desk = Desk(self.home, Clock(self.now))
        # Nothing here has to survive a power cut.
        desk.db.run("PRAGMA synchronous = OFF")
        return desk

    def play(self, steps: Iterable[Step], actor: Actor = "owner") -> list[Message]:
        """What the owner would be shown."""
        shown = (self._step(name, given, actor) for step in steps for name, given in step.items())
        return list(filter(None, shown))

    def _step(self, name: str, given: Any, actor: Actor) -> Message | None:
        if name == "at":
            self.now = datetime.fromisoformat(str(given)).replace(tzinfo=self.now.tzinfo)
            with self.desk() as desk:
                texts = [message("common.verbatim", text=e["text"]) for e in tick(desk).delivered]
            return joined(texts) if texts else None
        if name == "mail":
            with TemporaryDirectory() as folder:
                path = Path(folder, "mail.eml")
                path.write_bytes(_letter(given, self.now).as_bytes())
                self._run("mail import", {"files": [path]}, actor)
            return None
        return self._run(name, given or {}, actor)

    def _run(self, name: str, arguments: dict[str, Any], actor: Actor) -> Message | None:
        with self.desk() as desk:
            arguments = {
                field: desk.db.select(Mail)[-1].id if value == _LATEST_MAIL else value
                for field, value in arguments.items()
            }
            operation = catalogue.build(Call(name, arguments))
            if isinstance(operation, Query | Procedure):
                return operation.run(desk).message
            assert isinstance(operation, Command)
            return execute(desk, [operation], reason=f"pea {name}", actor=actor).message


def _letter(given: dict[str, str], now: datetime) -> EmailMessage:
    """A mail that passed its sender's DMARC check. The same words make the same mail."""
    domain = parseaddr(given["from"])[1].partition("@")[2]
    letter = EmailMessage()
    letter["Authentication-Results"] = f"{_AUTH_SERVER}; dmarc=pass header.from={domain}"
    letter["From"] = given["from"]
    letter["To"] = "owner@example.com"
    letter["Subject"] = given["subject"]
    letter["Date"] = format_datetime(now)
    letter["Message-ID"] = f"<{sha256(given['body'].encode()).hexdigest()[:16]}@{domain}>"
    letter.set_content(given["body"])
    return letter
