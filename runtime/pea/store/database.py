"""The SQLite file, and records in and out of it."""

import errno
import json
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from pea.core.errors import PeaError
from pea.core.jsonable import plain, to_json
from pea.store.migrate import migrate

# A quiet tick builds no record, and is spared their classes.
if TYPE_CHECKING:
    from pea.core.records import Record

R = TypeVar("R", bound="Record")

OPEN = "status IN ('open', 'doing')"
_BUSY_SECONDS = 60
_NORMAL = 1
_encode = json.JSONEncoder(ensure_ascii=False).encode
_SQLITE_TROUBLE = ("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_BUSY", "SQLITE_CANTOPEN")


def is_disk_trouble(error: Exception) -> bool:
    """A full or busy disk passes, and is no fault of whatever was being handled."""
    if isinstance(error, OSError):
        return error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
    return getattr(error, "sqlite_errorname", "").startswith(_SQLITE_TROUBLE)


def cannot_write(error: Exception) -> bool:
    is_read_only = getattr(error, "sqlite_errorname", "").startswith("SQLITE_READONLY")
    is_denied = getattr(error, "errno", None) in (errno.EROFS, errno.EACCES)
    return is_read_only or is_denied or is_disk_trouble(error)


def open_to_read(path: Path) -> sqlite3.Connection:
    """Works also on a full or read-only disk."""

    def connect(options: str) -> sqlite3.Connection:
        return sqlite3.connect(f"{path.absolute().as_uri()}?{options}", _BUSY_SECONDS, uri=True)

    if not path.with_name(f"{path.name}-wal").exists():
        return connect("immutable=1")
    # Closing a connection that ignores locks drops all of this process's own, and the next process
    # to leave deletes the journal under it. So a store that is in use is opened with them.
    connection = connect("mode=ro")
    try:
        connection.execute("PRAGMA user_version")
    except sqlite3.DatabaseError as error:
        connection.close()
        if not isinstance(error, sqlite3.OperationalError):
            raise
        # Nobody has it open, and the journal's index cannot be made. This keeps one in memory.
        connection = connect("mode=ro&vfs=unix-none")
        connection.execute("PRAGMA locking_mode = EXCLUSIVE")
    return connection


def _keep_private(path: Path) -> None:
    """SQLite gives a new journal the mode of its store."""
    if not path.exists():
        path.touch(mode=0o600)
    for part in path.parent.glob(f"{path.name}*"):
        with suppress(OSError):
            if part.stat().st_mode & 0o077:
                part.chmod(0o600)


@cache
def _upsert(table: str, names: tuple[str, ...]) -> str:
    columns = ", ".join(f'"{name}"' for name in names)
    updates = ", ".join(f'"{name}" = excluded."{name}"' for name in names)
    return (
        f"INSERT INTO {table} ({columns}) VALUES ({', '.join('?' * len(names))}) "
        f"ON CONFLICT (id) DO UPDATE SET {updates}"
    )


def _record(kind: type[R], names: tuple[str, ...], row: tuple[Any, ...]) -> R:
    values = dict(zip(names, row, strict=True))
    for name in kind.nested:
        text = values[name]
        values[name] = [] if text == "[]" else text and json.loads(text)
    return kind.model_validate(values)


# Each replan reads the same rows again. A record is frozen, and is known by all of its row.
_READ_OFTEN = ("tasks", "schedule_blocks")
_known_record: Callable[..., Any] = lru_cache(maxsize=1024)(_record)


class Database:
    """One connection, for one thread. Times among the parameters are compared as UTC text."""

    def __init__(self, path: Path, *, in_memory: bool = False) -> None:
        """With `in_memory` this is a copy of the file, and nothing is written back."""
        self.path, self.in_memory = path, in_memory
        if not in_memory:
            _keep_private(path)
        self.connection = sqlite3.connect(
            ":memory:" if in_memory else path, timeout=_BUSY_SECONDS, isolation_level=None
        )
        self.connection.row_factory = sqlite3.Row
        try:
            if in_memory:
                with closing(open_to_read(path)) as source:
                    source.backup(self.connection)
            else:
                self._use_wal()
            migrate(self.connection)
        except BaseException:
            self.connection.close()
            raise

    def _use_wal(self) -> None:
        # This pragma ignores the busy timeout when two first runs meet.
        deadline = time.monotonic() + _BUSY_SECONDS
        while True:
            try:
                self.connection.execute("PRAGMA journal_mode = WAL")
                return
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
                time.sleep(0.02)

    def run(self, sql: str, *parameters: Any) -> sqlite3.Cursor:
        return self.connection.execute(sql, plain(parameters))

    def value(self, sql: str, *parameters: Any) -> Any:
        """The first column of the first row, or None."""
        row = self.run(sql, *parameters).fetchone()
        return None if row is None else row[0]

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing. Inside another transaction it joins that one."""
        if self.connection.in_transaction:
            yield
            return
        with self.connection:
            self.connection.execute("BEGIN IMMEDIATE")
            yield

    @contextmanager
    def unsynced(self) -> Iterator[None]:
        """A transaction that does not wait for the disk. The next one that does saves both.

        Only a power cut can lose it, so it is for steps that would then be taken again.
        """
        if self.connection.in_transaction:
            yield
            return
        usual = self.value("PRAGMA synchronous")
        self.connection.execute(f"PRAGMA synchronous = {min(usual, _NORMAL)}")
        try:
            with self.transaction():
                yield
        finally:
            self.connection.execute(f"PRAGMA synchronous = {usual}")

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """Reads agree with each other, and keep no writer waiting."""
        self.connection.execute("SAVEPOINT snapshot")
        try:
            yield
        finally:
            with suppress(sqlite3.ProgrammingError):
                self.connection.execute("RELEASE snapshot")

    def select(
        self, kind: type[R], where: str = "1", *parameters: Any, order: str = "rowid"
    ) -> list[R]:
        names, rows = self._rows(kind, where, parameters, order)
        build = _known_record if kind.table in _READ_OFTEN else _record
        return [build(kind, names, row) for row in rows]

    def each(
        self, kind: type[R], where: str = "1", *parameters: Any, order: str = "rowid"
    ) -> Iterator[R]:
        names, rows = self._rows(kind, where, parameters, order)
        for row in rows:
            yield _record(kind, names, row)

    def _rows(
        self, kind: type[R], where: str, parameters: tuple[Any, ...], order: str
    ) -> tuple[tuple[str, ...], sqlite3.Cursor]:
        cursor = self.run(f"SELECT * FROM {kind.table} WHERE {where} ORDER BY {order}", *parameters)
        cursor.row_factory = None
        return tuple(column[0] for column in cursor.description), cursor

    def find(self, kind: type[R], record_id: str | None) -> R | None:
        # Asking first is far cheaper where there is none, as for every row of an import.
        asked = f"SELECT 1 FROM {kind.table} WHERE id = ?"
        if not self.connection.execute(asked, (record_id,)).fetchone():
            return None
        return next(iter(self.select(kind, "id = ?", record_id)), None)

    def get(self, kind: type[R], record_id: str) -> R:
        record = self.find(kind, record_id)
        if record is None:
            raise PeaError("errors.unknown_id", id=record_id, table=kind.table)
        return record

    def write(self, record: "Record") -> None:
        """Unaudited: for `UnitOfWork` and the audit itself."""
        self.write_plain(type(record), plain(vars(record)))

    def write_plain(self, kind: "type[Record]", values: dict[str, Any]) -> None:
        """As `write`, from all of a record's fields in JSON's types."""
        row = values | {
            name: "[]" if values[name] == [] else _encode(values[name])
            for name in kind.nested
            if values[name] is not None
        }
        self.connection.execute(_upsert(kind.table, tuple(row)), tuple(row.values()))

    def state(self, key: str, default: Any = None) -> Any:
        """A small piece of bookkeeping, such as a cursor."""
        stored = self.value("SELECT value FROM state WHERE key = ?", key)
        return default if stored is None else json.loads(stored)

    def set_state(self, key: str, value: Any) -> None:
        if value is None:
            self.run("DELETE FROM state WHERE key = ?", key)
        else:
            self.run("INSERT OR REPLACE INTO state VALUES (?, ?)", key, to_json(value))
