"""A host's own settings file, in which one entry is changed and all else is kept."""

import io
import json
import stat
from collections.abc import Iterator, MutableMapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import tomlkit
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError
from ruamel.yaml.util import load_yaml_guess_indent

from pea.core.errors import PeaError
from pea.core.files import write_private

Tree = MutableMapping[str, Any]


def _parsed(path: Path, text: str) -> Any:
    if path.suffix == ".toml":
        return tomlkit.parse(text)
    if path.suffix == ".yaml":
        return _yaml(text).load(text) or {}
    return json.loads(text.strip() or "{}")


def _yaml(text: str) -> YAML:
    _, indent, offset = load_yaml_guess_indent(text)
    yaml = YAML()
    yaml.preserve_quotes, yaml.width = True, 100_000
    yaml.indent(mapping=2, sequence=indent or 2, offset=offset or 0)
    return yaml


def _written(path: Path, tree: Tree, before: str) -> str:
    if path.suffix == ".toml":
        return tomlkit.dumps(tree).rstrip("\n") + "\n"
    if path.suffix == ".yaml":
        _yaml(before).dump(tree, text := io.StringIO())
        return text.getvalue()
    return json.dumps(tree, indent=2, ensure_ascii=False) + "\n"


@contextmanager
def editing(path: Path) -> Iterator[Tree]:
    """Saved only if changed. JSON with comments is refused, since they would be lost."""
    try:
        before = path.read_text(encoding="utf-8-sig") if path.exists() else ""
        tree, untouched = _parsed(path, before), _parsed(path, before)
        yield tree
    except (ValueError, TypeError, AttributeError, YAMLError):
        raise PeaError("hosts.settings_unreadable", path=path) from None
    if tree == untouched:
        return
    after = _written(path, tree, before)
    if after.strip() in ("", "{}") and not path.is_symlink():
        path.unlink()
        return
    # Resolved, so that a link into a dotfiles repository stays a link.
    target = path.resolve()
    target.parent.mkdir(parents=True, exist_ok=True)
    mode = stat.S_IMODE(target.stat().st_mode) if target.exists() else 0o600
    write_private(target, after)
    target.chmod(mode)


def entry_at(tree: Tree, keys: Sequence[str]) -> Any:
    found: Any = tree
    for key in keys:
        found = (found or {}).get(key)
    return found


def put(tree: Tree, keys: Sequence[str], value: Any) -> None:
    """An empty value removes the entry, and any table that held nothing else."""
    key, *deeper = keys
    if deeper and tree.get(key):
        put(tree[key], deeper, value)
        value = tree[key]
    elif value:
        for each in reversed(deeper):
            value = {each: value}
    if not value:
        tree.pop(key, None)
    elif tree.get(key) != value:
        tree[key] = value
