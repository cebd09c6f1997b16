import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions

import pytest
import yaml

from pea.core.files import PACK

DEPENDENCIES = tomllib.loads((PACK / "pyproject.toml").read_text())["project"]["dependencies"]


def plain_name(text):
    return re.sub("[_.]", "-", re.match(r"[\w.-]+", text)[0].lower())


def test_all_that_is_imported_is_declared():
    imported = set()
    for path in (PACK / "runtime").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                imported.update(each.name.partition(".")[0] for each in node.names)
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module.partition(".")[0])
    declared, sources = set(map(plain_name, DEPENDENCIES)), packages_distributions()
    for module in imported - sys.stdlib_module_names - {"pea"}:
        assert declared & set(map(plain_name, sources.get(module, [module]))), module


@pytest.mark.parametrize("dependency", DEPENDENCIES)
def test_each_dependency_is_bounded(dependency):
    assert re.search(r"==\d|>=[\d.]+,<\d|^tzdata>=", dependency)


def test_our_yaml_needs_no_libyaml():
    for folder in ("runtime", "rules", "evals"):
        for path in (PACK / folder).rglob("*.yaml"):
            assert yaml.load(path.read_bytes(), yaml.SafeLoader), path
