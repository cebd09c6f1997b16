"""Files that were sent in chat, kept in the home until the owner has had time to import them."""

import hashlib
import re
import shutil
from datetime import timedelta
from pathlib import Path, PurePath

from pea.store.desk import Desk

SUFFIXES = (".xlsx", ".xlsm", ".csv", ".tsv", ".txt", ".md", ".json")

_FOLDER = "received"
_KEPT = timedelta(days=7)


def keep(desk: Desk, name: str, content: bytes) -> Path:
    """Under its content's hash, so that a preview's button imports just what was previewed."""
    folder = desk.home / _FOLDER / f"{desk.today}-{hashlib.sha256(content).hexdigest()[:16]}"
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    given = PurePath(name)
    path = folder / (re.sub(r"[^\w -]", "_", given.stem)[:50] + given.suffix.lower())
    path.write_bytes(content)
    return path


def clear_old(desk: Desk) -> bool:
    oldest = str(desk.today - _KEPT)
    old = [folder for folder in (desk.home / _FOLDER).glob("*") if folder.name < oldest]
    for folder in old:
        shutil.rmtree(folder)
    return bool(old)
