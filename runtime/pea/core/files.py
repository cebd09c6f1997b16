"""Where things are kept, and how a file is read within a limit and replaced whole."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import BinaryIO

from pea.core.errors import PeaError

_PACKAGE = Path(__file__).resolve().parent.parent
# Skills, rules and scripts: inside the package when installed, at the top of a checkout.
PACK = _PACKAGE / "pack" if (_PACKAGE / "pack").is_dir() else _PACKAGE.parent.parent


def default_home() -> Path:
    if named := os.environ.get("PEA_HOME"):
        return Path(named).expanduser().absolute()
    import platformdirs

    return platformdirs.user_data_path("pea")


def read_at_most(file: BinaryIO, limit: int, name: Path | str) -> bytes:
    content = file.read(limit + 1)
    if len(content) > limit:
        raise PeaError("errors.file_too_large", path=name, limit=limit)
    return content


def write_private(path: Path, text: str | Iterable[str]) -> None:
    """Replace `path` in one step with a file that only the owner can read."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.{os.urandom(4).hex()}")
    try:
        with open(os.open(draft, os.O_WRONLY | os.O_CREAT, 0o600), "w", encoding="utf-8") as file:
            file.writelines([text] if isinstance(text, str) else text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
