"""The skills are valid, and no skill, page or help text names a command that does not parse."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from pea.cli.request import named_operation, parse
from pea.core.config import rules_path
from pea.core.errors import PeaError
from pea.engine import catalogue
from pea.features.chat import model_tools
from pea.features.chat.skills import SKILLS, SkillPack
from pea.features.mcp import offering, pages

ROOT = Path(__file__).parent.parent
PAGES = sorted(
    page
    for pattern in (
        "SKILL.md",
        "README*.md",
        "skills/**/*.md",
        "docs/**/*.md",
        "evals/**/README.md",
    )
    for page in ROOT.glob(pattern)
)
FENCED = re.compile(r"^ *```.*?\n(.*?)^ *```", re.DOTALL | re.MULTILINE)
# An argument in single quotes may run over several lines.
COMMAND_LINE = re.compile(r"^ *(?:\$ )?(?:\w+=\S+ )*(pea [a-z-](?: '[^']*'|.)*)", re.MULTILINE)
PLACEHOLDER = re.compile(r"[A-Z][A-Z_.]+…?|…|\[[-A-Za-z].*|<.*>|\S+\|\S+")


def commands_in(text):
    """Pairs of a command, and whether it stands on a line of its own and so must be complete."""
    prose = FENCED.sub("", text)
    code = "\n".join(FENCED.findall(text) + re.findall(r"^ {4}.*", prose, re.MULTILINE))
    spans = [" ".join(span.split()) for span in re.findall(r"`([^`]+)`", prose)]
    return [(line, True) for line in COMMAND_LINE.findall(code.replace("\\\n", " "))] + [
        (span.replace("\\|", "|"), False) for span in spans if span.startswith("pea ")
    ]


def problem_with(command, is_complete=True):
    # Words that are said may be shown without quotes.
    words = shlex.split(re.sub(r"(?<=\w)'(?=\w)", "’", command), comments=True)[1:]
    ends = [i for i, word in enumerate(words) if word in ("|", "||", "&&", "<") or word[:1] == ">"]
    words = [word for word in words[: min(ends, default=None)] if word != "--json"]
    name = named_operation(words)
    is_mention = not is_complete and all(
        w.startswith("--") for w in words[len((name or "").split()) :]
    )
    if (
        is_mention
        or any(PLACEHOLDER.fullmatch(word) for word in words)
        or not (name or is_complete)
    ):
        return problem_with_outline(words)
    try:
        parse(words)
    except PeaError as error:
        return str(error)
    if name == "rules show" and not rules_path(words[2]).is_file():
        return "no such rules"
    return None


def problem_with_outline(words):
    """For a synopsis, whose values are placeholders: the name and the flags must be real."""
    known = [*catalogue.operations(), "completion"]
    if not words or words[0].startswith("-") or re.fullmatch("[A-Z]+|…", words[0]):
        return None
    place = next(
        (i for i, word in enumerate(words) if re.fullmatch(r"[\w-]+\|[\w|-]+", word)), None
    )
    if place is not None:
        choices = words[place].split("|")
        found = (problem_with_outline([*words[:place], c, *words[place + 1 :]]) for c in choices)
        return next(filter(None, found), None)
    name = named_operation(words)
    if not name:
        group = [word for word in words if word != "…" and not word.startswith("--")]
        is_group = any(each.split()[: len(group)] == group for each in known)
        return None if is_group or words[0] == "completion" else "no such command"
    operation, rest = catalogue.operation(name), words[len(name.split()) :]
    if rest and not operation.positional and re.fullmatch("[a-z]+", rest[0]):
        return f"no such command: {name} {rest[0]}"
    fields = {*operation.model_fields, "dry_run", "reason", "once", "help", "json"}
    flags = re.findall(r"(?:^|[ \[])--(?:no-)?([a-z-]+)", " ".join(rest))
    unknown = [f for f in flags if not {f.replace("-", "_"), f"no_{f}".replace("-", "_")} & fields]
    return f"no such flag: {unknown}" if unknown else None


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_command_on_a_page_parses(page):
    found = dict.fromkeys(commands_in(page.read_text(encoding="utf-8")))
    assert {each[0]: problem for each in found if (problem := problem_with(*each))} == {}


def test_every_operation_has_examples_that_parse():
    problems = {}
    for name in catalogue.operations():
        examples = re.findall(r"Example: (.*)", catalogue.operation(name).__doc__ or "")
        for example in examples or [f"pea {name} --needs-an-example"]:
            problems[example] = problem_with(example[example.index("pea ") :])
    assert {example: problem for example, problem in problems.items() if problem} == {}


@pytest.mark.parametrize(
    "text",
    [
        "`pea task ad`",
        "`pea task add Lunch --when noon`",
        "`pea task add TITLE [--when TIME]`",
        "`pea dnd on|maybe`",
        "`pea rules show manners`",
        "```\n$ pea task add\n```",
        "    pea install emacs",
    ],
)
def test_a_command_that_has_drifted_is_caught(text):
    (found,) = commands_in(text)
    assert problem_with(*found)


def test_each_installed_skill_is_valid_and_leads_with_its_trigger(owner):
    installed = Path(owner("install", "codex")["skills"])
    for folder in [installed, *(installed / "skills").iterdir()]:
        validator = Path(sys.executable).with_name("agentskills")
        checked = subprocess.run([validator, "validate", folder], capture_output=True, text=True)
        assert checked.returncode == 0, checked.stderr
        head = yaml.safe_load((folder / "SKILL.md").read_text("utf-8").split("---\n")[1])
        # Hermes lists only the first 57 characters.
        assert re.match(r"Use [^.]{1,53}\.", head["description"])


@pytest.mark.parametrize("name", SKILLS)
def test_a_skill_is_short_routed_to_and_names_exactly_its_pages(name):
    path = f"skills/pea-{name}/SKILL.md"
    text = (ROOT / path).read_text(encoding="utf-8")
    assert path in SkillPack().orchestrator()
    assert len(text.splitlines()) <= 60
    assert {"## Trigger", "## Non-trigger", "## Escalation"} <= set(text.splitlines())
    assert set(re.findall(r"references/([\w-]+)\.md", text)) == set(SkillPack().references(name))


@pytest.mark.parametrize("page", pages.pages())
def test_a_skill_names_only_what_the_tools_have_unless_it_speaks_of_a_shell(page):
    text = (ROOT / page).read_text(encoding="utf-8")
    anywhere = "\n\n".join(part for part in text.split("\n\n") if "a shell" not in part)
    for command, _ in commands_in(anywhere):
        name = offering.command_named(named_operation(command.split()[1:]))
        flags = {flag.replace("-", "_") for flag in re.findall(r" --([a-z-]+)", command)}
        assert flags <= model_tools.schema(catalogue.operation(name))["properties"].keys(), command
