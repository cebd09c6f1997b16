"""Settings in sections: `rules/NAME.yaml` if there is one, under the owner's `settings.yaml`."""

import copy
import re
from collections.abc import Iterable
from datetime import datetime
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Annotated, Any, ClassVar, TypeVar, cast

import yaml
from pydantic import BeforeValidator, ValidationError

from pea.core import limits
from pea.core.errors import PeaError
from pea.core.files import PACK, write_private
from pea.core.problems import problem_in_words
from pea.core.types import Schema, first_problem

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)

T = TypeVar("T")


def _split_commas(value: Any) -> Any:
    if isinstance(value, str):
        return [item.strip() for item in re.split("[,，、]", value) if item.strip()]
    return value


# A list that may also be typed as `a,b,c`.
Listed = Annotated[list[T], BeforeValidator(_split_commas)]


class Section(Schema):
    """Settings under one key. A section with a rules file takes its defaults from there alone."""

    section: ClassVar[str]

    def is_silenced_by(self, key: str, now: datetime) -> bool:
        """Whether the present value of one of its keys keeps the assistant quiet for long."""
        return False

    @classmethod
    def is_tightened(cls, key: str, before: Any, after: Any) -> bool:
        """Whether a change to a guarded key is only stricter, and so needs no approval."""
        return False


S = TypeVar("S", bound=Section)


def read_yaml(path: Path) -> dict[str, Any]:
    if path.stat().st_size > limits.SETTINGS_BYTES:
        raise PeaError("errors.file_too_large", path=path, limit=limits.SETTINGS_BYTES)
    try:
        content = yaml.load(path.read_bytes(), _LOADER) or {}
    except (yaml.YAMLError, ValueError) as error:
        _refuse_wide_colons(path)
        mark = getattr(error, "problem_mark", None)
        raise PeaError("errors.broken_yaml", path=path, line=mark.line + 1 if mark else 1) from None
    if not isinstance(content, dict):
        _refuse_wide_colons(path)
        raise PeaError("errors.broken_yaml", path=path, line=1)
    return content


def _refuse_wide_colons(path: Path) -> None:
    """A Chinese keyboard types `key：value`, at which YAML fails later or not at all."""
    for line, text in enumerate(path.read_bytes().splitlines() if path.exists() else (), 1):
        if re.match(r"\ufeff? *[a-z_-]+ ?：", text.decode(errors="replace")):
            raise PeaError("config.wide_colon", path=path, line=line)


def rules_path(name: str) -> Path:
    return PACK / "rules" / f"{name}.yaml"


@cache
def _shipped(name: str) -> dict[str, Any]:
    return read_yaml(rules_path(name)) if rules_path(name).is_file() else {}


def _overlay(base: Any, overrides: Any) -> Any:
    if not (isinstance(base, dict) and isinstance(overrides, dict)):
        return overrides
    return base | {key: _overlay(base.get(key), value) for key, value in overrides.items()}


def _with(overrides: dict[str, Any], key: str, value: Any) -> dict[str, Any]:
    overrides = level = copy.deepcopy(overrides)
    *parents, last = key.split(".")
    for part in parents:
        if not isinstance(level.get(part), dict):
            level[part] = {}
        level = level[part]
    if value is None:
        level.pop(last, None)
    else:
        level[last] = value
    return {name: kept for name, kept in overrides.items() if kept != {}}


class Config:
    """One reading of the owner's settings file."""

    def __init__(self, path: Path, overrides: dict[str, Any] | None = None) -> None:
        self.path = path
        if overrides is None:
            overrides = read_yaml(path) if path.exists() else {}
        self.overrides = overrides
        # Keys whose overrides are mistyped, and are read as their defaults meanwhile.
        self.tolerated: frozenset[str] = frozenset()
        self._sections: dict[type[Section], Section] = {}

    def get(self, kind: type[S]) -> S:
        if kind not in self._sections:
            try:
                self._sections[kind] = self._validate(kind)
            except ValidationError as error:
                if "：" in str(error.errors()[0]["input"]):
                    _refuse_wide_colons(self.path)
                problem = f"{kind.section}.{first_problem(error)}".lstrip(".")
                words = {"problem": problem, "detail": problem_in_words(error)}
                raise PeaError("errors.bad_setting", path=self.path, **words) from None
        return cast(S, self._sections[kind])

    def _validate(self, kind: type[S]) -> S:
        overrides = self.overrides
        for key in self.tolerated:
            overrides = _with(overrides, key, None)
        if kind.section:
            values = _overlay(_shipped(kind.section), overrides.get(kind.section) or {})
        else:
            values = {key: each for key, each in overrides.items() if not isinstance(each, dict)}
        return kind.model_validate(values)

    def tolerating_mistakes(self, kinds: Iterable[type[Section]]) -> "Config":
        """These settings, readable although some are mistyped, so that those can be mended."""
        mistyped: set[str] = set()
        for kind in kinds:
            try:
                self._validate(kind)
            except ValidationError as error:
                for problem in error.errors():
                    path = [*filter(None, [kind.section]), *map(str, problem["loc"])]
                    keys = (".".join(path[:length]) for length in range(len(path), 0, -1))
                    mistyped.update(islice((k for k in keys if self.override(k) is not None), 1))
        if not mistyped:
            return self
        tolerant = Config(self.path, self.overrides)
        tolerant.tolerated = self.tolerated | mistyped
        return tolerant

    def override(self, key: str) -> Any:
        """What the owner set under a dotted key, or None."""
        value: Any = self.overrides
        for part in key.split("."):
            value = value.get(part) if isinstance(value, dict) else None
        return value

    def changed(self, key: str, value: Any) -> "Config":
        """These settings with one override set, or removed if `value` is None."""
        changed = Config(self.path, _with(self.overrides, key, value))
        changed.tolerated = self.tolerated - {key}
        return changed

    def save(self) -> None:
        write_private(self.path, yaml.safe_dump(self.overrides, allow_unicode=True))
