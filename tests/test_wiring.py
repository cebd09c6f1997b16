"""What is joined by text, and so is seen by neither mypy nor import-linter."""

import ast
import importlib
import pkgutil
import re
from collections import Counter
from dataclasses import fields

import pytest

from pea.core.patterns import _Lazy
from pea.core.records import TABLES
from pea.engine import catalogue
from pea.features.notices.notification_rules import NotificationRules
from tests.stored_names import PACKAGE, sentences

TREES = {path: ast.parse(path.read_bytes()) for path in sorted(PACKAGE.rglob("*.py"))}
NODES = [(path, node) for path, tree in TREES.items() for node in ast.walk(tree)]
# By function: the place of the argument that names a command.
COMMAND_AT = {"Call": 0, "call": 0, "button": 1, "intent": 1}
TABLE_OWNERS = {
    "store": ("batches", "claims", "counters", "inbox", "outbox", "state"),
    "agents": ("runs",),
    "approvals": ("approvals",),
    "feishu": ("base_", "feishu_"),
    "heartbeat": ("beats",),
    "mail": ("drafts", "mailboxes", "mails", "sent_mails"),
}


def folder_of(path):
    first, *rest = path.relative_to(PACKAGE).parts
    return rest[0] if first == "features" else first


def texts(node):
    """The literal values that an expression can have."""
    match node:
        case ast.Constant(str(text)):
            return [text]
        case ast.IfExp(body=one, orelse=other):
            return texts(one) + texts(other)
    return []


def calls_of(*names):
    for path, node in NODES:
        if isinstance(node, ast.Call):
            function = node.func.value if isinstance(node.func, ast.Subscript) else node.func
            if isinstance(function, ast.Name) and function.id in names:
                yield path, function.id, node


@pytest.mark.parametrize("package", catalogue.manifests())
def test_every_target_of_a_manifest_is_in_its_own_folder(package):
    feature = catalogue.manifests()[package]
    targets = [job.target for job in feature.jobs]
    for value in (getattr(feature, each.name) for each in fields(feature)):
        targets += value.values() if isinstance(value, dict) else texts(ast.Constant(value))
    assert all(callable(catalogue.load(f"{package}.{target}")) for target in targets)


def test_every_feature_is_listed_and_no_name_is_declared_twice():
    folders = {path.parent.name for path in PACKAGE.glob("features/*/__init__.py")}
    assert folders == set(catalogue.FEATURES)
    for field in ("operations", "sections", "nightly", "notices", "approvals", "channels"):
        names = [name for each in catalogue.manifests().values() for name in getattr(each, field)]
        assert len(names) == len(set(names)), field


def test_every_command_and_argument_that_is_written_as_text_exists():
    checked = 0
    for path, function, node in calls_of(*COMMAND_AT):
        named, *rest = node.args[COMMAND_AT[function] :] or [None]
        arguments = {each.arg for each in node.keywords}
        arguments.update(*(texts(key) for each in rest for key in getattr(each, "keys", ())))
        for name in texts(named):
            assert name in catalogue.operations(), f"{path}:{node.lineno}"
            unknown = arguments - {None, "about"} - catalogue.operation(name).model_fields.keys()
            assert not unknown, f"{path}:{node.lineno}"
            checked += 1
    assert checked > 100


def test_every_kind_of_notice_has_its_rule(owner):
    kinds = {kind for *_, node in calls_of("Notice", "Nudge") for kind in texts(node.args[1])}
    assert "reminder" in kinds and kinds <= owner.desk.config.get(NotificationRules).kinds.keys()


def test_no_control_flow_reads_a_sentence_key():
    keys = sentences().keys()
    for path, node in NODES:
        if isinstance(node, ast.Compare | ast.MatchValue):
            read = {text for each in ast.walk(node) for text in texts(each)}
            assert not read & keys, f"{path}:{node.lineno}"


def test_each_state_key_is_declared_once_and_written_only_by_its_owner():
    declared = Counter(texts(node.args[0])[0] for *_, node in calls_of("StateKey", "MomentKey"))
    assert max(declared.values()) == 1
    for path in TREES:
        source = path.read_text(encoding="utf-8")
        assert folder_of(path) == "store" or not re.search(r"db\.(set_)?state\(", source), path
        for node in TREES[path].body:
            module = getattr(node, "module", "").split(".")
            if module[:2] == ["pea", "features"] and module[2:3] != [folder_of(path)]:
                for name in (each.asname or each.name for each in node.names):
                    assert not re.search(rf"\b{name}\b[\w.()]*\.set\(", source), (path, name)


def test_each_bookkeeping_table_is_named_only_by_its_owner(owner):

    listed = owner.desk.db.run("SELECT name FROM sqlite_master WHERE type = 'table'")
    for table in {name for (name,) in listed} - {*TABLES, "sqlite_sequence"}:
        (own,) = (name for name, tables in TABLE_OWNERS.items() if table.startswith(tables))
        named = re.compile(rf"\b(FROM|INTO|UPDATE|JOIN) {table}\b")
        users = {folder_of(path) for path, node in NODES if any(map(named.search, texts(node)))}
        assert users <= {own}, table


def test_every_lazy_pattern_compiles_and_is_used_through_its_methods():

    for module in pkgutil.walk_packages([str(PACKAGE)], "pea."):
        if not module.name.endswith("__main__"):
            values = vars(importlib.import_module(module.name)).values()
            assert all(each.groups >= 0 for each in values if isinstance(each, _Lazy))
    lazy = {
        node.targets[0].id
        for _, node in NODES
        if isinstance(node, ast.Assign) and ast.unparse(node.value).startswith("lazy_pattern(")
    }
    for path, node in NODES:
        if isinstance(node, ast.Call) and ast.unparse(node.func).startswith("re.") and node.args:
            assert ast.unparse(node.args[0]) not in lazy, f"{path}:{node.lineno}"
