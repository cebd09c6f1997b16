"""One owner's home, opened: the store, the settings and the clock."""

from datetime import date, datetime
from pathlib import Path
from typing import Self
from zoneinfo import ZoneInfo

from pea.core.clock import Clock
from pea.core.config import Config
from pea.core.errors import PeaError
from pea.core.secrets import Secrets
from pea.core.settings import Settings, system_defaults
from pea.store.database import Database

# Shows that the home has had a store, even once that is gone.
_MARKER = ".has-store"


def _refuse_lost_store(home: Path) -> None:
    """SQLite would make a new one in silence, and its backups would push out the real ones."""
    # In this order, since another first run makes the store and then the marker.
    had_one = (home / _MARKER).exists() or any((home / "backups").glob("*.db"))
    store = home / "pea.db"
    if had_one and not (store.exists() and store.stat().st_size):
        raise PeaError("errors.store_lost", path=store, home=home)


class Desk:
    """For one thread; another thread opens its own with `Desk(desk.home, desk.clock)`."""

    def __init__(self, home: Path, clock: Clock, *, read_only: bool = False) -> None:
        """A `read_only` desk works on a copy of the store in memory."""
        _refuse_lost_store(home)
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.home = home
        self.clock = clock
        self.secrets = Secrets(home)
        self.config = Config(home / "settings.yaml")
        self.db = Database(home / "pea.db", in_memory=read_only)
        if not (read_only or (home / _MARKER).exists()):
            (home / _MARKER).touch()
        self.is_first_run = False
        if not self.config.path.exists():
            self._take_system_defaults()
        self._config_stamp: object = None

    def _take_system_defaults(self) -> None:
        with self.db.transaction():
            if self.config.path.exists():
                self.config = Config(self.config.path)
            else:
                self.config = Config(self.config.path, system_defaults())
                self.config.save()
                self.is_first_run = True

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.db.connection.close()

    def refresh(self) -> None:
        """Pick up settings that another process has changed."""
        status = self.config.path.stat()
        stamp = (status.st_ino, status.st_mtime_ns, status.st_size)
        if stamp != self._config_stamp:
            config = Config(self.config.path)
            if config.overrides != self.config.overrides:
                self.config = config
            self._config_stamp = stamp

    @property
    def settings(self) -> Settings:
        return self.config.get(Settings)

    @property
    def zone(self) -> ZoneInfo:
        return self.settings.zone

    @property
    def now(self) -> datetime:
        """In UTC, where adding a duration is safe across a clock change."""
        return self.clock.now()

    @property
    def local_now(self) -> datetime:
        return self.now.astimezone(self.zone)

    @property
    def today(self) -> date:
        return self.local_now.date()

    def count(self, name: str, amount: int = 1) -> None:
        """Add to one of today's figures, such as `model_calls`."""
        self.db.run(
            "INSERT INTO counters VALUES (?, ?, ?) "
            "ON CONFLICT DO UPDATE SET count = count + excluded.count",
            self.today,
            name,
            amount,
        )

    def counted(self, name: str, since: date | None = None) -> int:
        """One figure, summed from `since` or for today alone."""
        sql = "SELECT sum(count) FROM counters WHERE name = ? AND day BETWEEN ? AND ?"
        return self.db.value(sql, name, since or self.today, self.today) or 0
