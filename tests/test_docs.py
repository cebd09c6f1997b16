"""The manual keeps up with the code, and its links lead somewhere."""

import re
from pathlib import Path

import pytest

from pea.core.records import TABLES, Record
from tools import command_reference

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("README*.md"), ROOT / "CONTRIBUTING.md", *ROOT.glob("docs/**/*.md")])


def prose(page):
    return re.sub(r"^ *```.*?^ *```", "", page.read_text("utf-8"), flags=re.DOTALL | re.MULTILINE)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}


def broken_links(page):
    broken = []
    for link in re.findall(r"\]\((?!\w+:)([^)\s]+)\)", re.sub(r"`[^`]*`", "", prose(page))):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(link)
    return broken


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_relative_link_resolves(page):
    assert broken_links(page) == []


def test_a_missing_page_or_heading_is_caught(tmp_path):
    page = tmp_path / "a.md"
    page.write_text("# The top\n[1](b.md) [2](a.md#end) [3](#the-top) [4](https://example.org)")
    assert broken_links(page) == ["b.md", "a.md#end"]


def test_the_command_reference_is_current():
    is_current = command_reference.PAGE.read_text("utf-8") == command_reference.reference()
    assert is_current, "docs/commands.md is out of date: run make docs"


def test_the_data_model_names_every_table_and_field():
    _, _, text = prose(ROOT / "docs/data-model.md").partition("## The eight tables")
    rows = re.findall(r"^\| (?:`(\w+)` )?\|([^|]*)", text, re.MULTILINE)
    documented, table = {}, None
    for name, fields in rows:
        table = name or table
        documented.setdefault(table, set(Record.model_fields)).update(re.findall(r"\w+", fields))
    assert documented == {name: set(kind.model_fields) for name, kind in TABLES.items()}
