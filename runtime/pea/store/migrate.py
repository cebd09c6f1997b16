"""Numbered SQL files, each applied once. The store's `user_version` is the last one applied."""

import sqlite3
from pathlib import Path

from pea.core.errors import PeaError

_FILES = {int(path.name[:4]): path for path in (Path(__file__).parent / "migrations").glob("*.sql")}
LATEST = max(_FILES)


def _version(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > LATEST:
        raise PeaError("errors.newer_store", found=version, known=LATEST)
    return version


def _statements(script: str) -> list[str]:
    statements = [""]
    for line in script.splitlines(keepends=True):
        statements[-1] += line
        if sqlite3.complete_statement(statements[-1]):
            statements.append("")
    return statements


def migrate(connection: sqlite3.Connection) -> None:
    if _version(connection) == LATEST:
        return
    # `executescript` would commit, and so let a second process in half way.
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        applied = _version(connection)
        for number in sorted(number for number in _FILES if number > applied):
            for statement in _statements(_FILES[number].read_text(encoding="utf-8")):
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {LATEST}")
