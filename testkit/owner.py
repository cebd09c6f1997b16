"""Drives `pea` as its owner would."""

import io
import json
import os
import subprocess
import sys
from contextlib import redirect_stdout
from datetime import datetime
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest import mock

from pea.cli.run import run
from pea.core.clock import Clock
from pea.core.config import Config
from pea.engine.execute import execute
from pea.store.database import Database
from pea.store.desk import Desk
from pea.store.operations import Command

TUESDAY = "2027-01-12T10:00+08:00"


class Put(Command):
    records: list

    def handle(self, work):
        for record in self.records:
            work.put(record)


@cache
def _empty_store():
    """Migrating a new one for each test would take a tenth of the suite's time."""
    with TemporaryDirectory() as folder:
        Database(path := Path(folder, "pea.db")).connection.close()
        return path.read_bytes()


class Owner:
    def __init__(self, home, now=TUESDAY, **settings):
        self.home = home
        home.mkdir(parents=True, exist_ok=True)
        if not (home / "pea.db").exists():
            (home / "pea.db").write_bytes(_empty_store())
        defaults = {"timezone": "Asia/Shanghai", "language": "en", "region": "none"}
        Config(home / "settings.yaml", defaults | settings).save()
        self._desk = Desk(home, Clock(datetime.fromisoformat(now)))
        self._desk.db.run("PRAGMA synchronous = OFF")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._desk.__exit__()

    @property
    def desk(self):
        self._desk.refresh()
        return self._desk

    @property
    def environment(self):
        return {"PEA_HOME": str(self.home), "PEA_NOW": self._desk.now.isoformat()}

    def at(self, now):
        """Set the clock. A time with no offset is in the owner's zone."""
        moment = datetime.fromisoformat(now) if isinstance(now, str) else now
        self._desk.clock.fixed = moment if moment.tzinfo else moment.replace(tzinfo=self.desk.zone)
        return self

    def text(self, *words):
        """What the command prints, run in this process."""
        with mock.patch.dict(os.environ, self.environment), redirect_stdout(io.StringIO()) as out:
            run([str(word) for word in words])
        return out.getvalue()

    def __call__(self, *words):
        """The `data` of a command that succeeds."""
        answer = json.loads(self.text(*words, "--json"))
        assert answer["ok"], answer
        return answer["data"]

    def error(self, *words):
        answer = json.loads(self.text(*words, "--json"))
        assert not answer["ok"], answer
        return answer["error"]

    def spawn(self, *words, **options):
        """Start the command as a real process."""
        return subprocess.Popen(
            [sys.executable, "-m", "pea", *map(str, words)],
            env=os.environ | self.environment,
            encoding="utf-8",
            **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options},
        )

    def put(self, *records):
        """Store records through `execute`, which replans."""
        return execute(self.desk, [Put(records=list(records))], reason="test")

    def rows(self, kind, where="1", *parameters):
        return self.desk.db.select(kind, where, *parameters)

    def delivered(self, now, kind=None):
        notices = self.at(now)("tick")["delivered"]
        return [notice["text"] for notice in notices if kind in (None, notice["kind"])]
