"""The names that people's stores and scripts hold. Run this to add new ones to the snapshot."""

import ast
import importlib
import pkgutil
from pathlib import Path

import pea
from pea.core.config import read_yaml
from pea.engine import catalogue
from pea.store.operations import Command

PACKAGE = Path(pea.__file__).parent
SNAPSHOTS = Path(__file__).parent / "fixtures" / "stored_names"


def _sentences(level, key):
    if "en" in level or "zh" in level:
        yield key, level
    for name, below in level.items():
        if isinstance(below, dict) and name not in ("zh", "en"):
            yield from _sentences(below, f"{key}.{name}")


def sentences():
    files = PACKAGE.rglob("sentences/*.yaml")
    return dict(each for path in files for each in _sentences(read_yaml(path), path.stem))


def _subclasses(kind):
    for each in kind.__subclasses__():
        yield each
        yield from _subclasses(each)


def audit_actions():
    """A command in the catalogue goes by its name there, and any other by its class's."""
    for module in pkgutil.walk_packages([str(PACKAGE)], "pea."):
        if not module.name.endswith("__main__"):
            importlib.import_module(module.name)
    listed = {catalogue.operation(name) for name in catalogue.operations()}
    own = (each for each in _subclasses(Command) if each.__module__.startswith("pea."))
    found = {each.__name__ for each in own if each not in listed and not each.__subclasses__()}
    for path in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Assign([ast.Attribute(attr="action")], ast.Constant(str(action))):
                    found.add(action)
    return (found - {""}) | set(catalogue.operations())


def current():
    keys = sentences()
    nightly_steps = catalogue.targets(lambda feature: feature.nightly)
    errors = (key.removesuffix(".hint") for key in keys if key.endswith(".hint"))
    return {
        "sentence_keys": set(keys),
        "error_codes": {key.rpartition(".")[2] for key in errors},
        "audit_actions": audit_actions(),
        "job_names": {job.name for job in catalogue.jobs()} | set(nightly_steps),
    }


def pinned(kind):
    return set((SNAPSHOTS / f"{kind}.txt").read_text(encoding="utf-8").splitlines())


if __name__ == "__main__":
    for kind, names in current().items():
        (SNAPSHOTS / f"{kind}.txt").touch()
        lines = "".join(f"{name}\n" for name in sorted(names | pinned(kind)))
        (SNAPSHOTS / f"{kind}.txt").write_text(lines, encoding="utf-8")
