import os
import re
import subprocess
import sys

import pytest

from pea.engine import catalogue


def pea(*words, python=(), **environment):
    command = [sys.executable, *python, "-m", "pea", *words]
    return subprocess.run(
        command, env=os.environ | environment, capture_output=True, encoding="utf-8"
    )


def test_the_first_run_says_what_it_assumed_and_the_second_does_not():
    first = pea("tick", TZ="Asia/Shanghai", LANG="zh_CN.UTF-8")
    assert "首次运行" in first.stderr and "Asia/Shanghai" in first.stderr
    assert pea("tick").stderr == ""


def test_the_assumptions_wait_for_a_command_to_which_they_matter():
    assert pea("rules", "show", "memory").stderr == pea("eval", "list").stderr == ""
    assert "First run" in pea("today").stderr


# All that a tick with nothing to do may import of the package, apart from the empty packages.
QUIET_TICK = re.compile(
    r"pea\.(__main__|cli\.(main|request|run)"
    r"|core\.(autonomy|clock|config|errors|files|hours|jsonable|limits|messages|problems"
    r"|secrets|settings|types|workdays)"
    r"|store\.(batches|counters|database|desk|inbox|migrate|operations|outbox|state)"
    r"|engine\.(catalogue|feature|manifest|next_check|tick|tick_command)"
    r"|features\.(\w+\.manifest|feishu\.due)|\w+|features\.\w+)"
)


def test_a_quiet_tick_imports_only_what_is_listed(owner):
    owner("tick")
    code = "import atexit, sys, pea.cli.main as m; atexit.register(lambda: print(*sys.modules)); "
    command = [sys.executable, "-c", f"{code}m.main(['tick'])"]
    modules = subprocess.check_output(
        command, env=os.environ | owner.environment, text=True
    ).split()
    ours = [name for name in modules if name.startswith("pea.")]
    assert "pea.engine.tick" in ours
    assert [name for name in ours if not QUIET_TICK.fullmatch(name)] == []
    assert {"jinja2", "cyclopts", "holidays", "lark_oapi", "dateutil"}.isdisjoint(modules)


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish"])
def test_completion_names_the_commands_and_their_flags(owner, shell):
    script = owner.text("completion", shell)
    assert "defer" in script and "dry-run" in script


def test_every_command_has_an_example():
    docs = {name: catalogue.operation(name).__doc__ or "" for name in catalogue.operations()}
    assert [name for name, doc in docs.items() if f"pea {name}" not in doc] == []


def test_every_rules_file_is_valid(owner):
    assert {"priority", "scheduling", "autonomy", "notifications", "email-risk", "memory"} <= set(
        owner("config", "show")
    )


def test_a_mistyped_command_or_flag_gets_the_remedy(owner):
    assert owner.error("tsak", "add")["hint"].startswith("Did you mean pea task? ")
    assert owner.error("add", "milk")["hint"].startswith("Did you mean pea task add? ")
    assert owner.error("buy milk")["hint"].startswith("pea --help lists the commands")
    assert "in quotes" in owner.error("say", "buy", "milk")["hint"]
    assert owner.error("--json", "today")["hint"] == "Put it last."
    assert owner.error("import", "absent.csv")["message"].endswith("folder absent.csv.")
    assert owner.error("task", "add", "A", "--bogus")["hint"] == "See pea task add --help."


def test_help_is_also_a_word(owner):
    assert owner.text("help", "task", "add") == owner.text("task", "add", "--help") != ""


def test_exit_ends_a_piped_chat_too(owner):
    typed = "todo buy milk\nexit\ntodo buy tea\n"
    printed, _ = owner.spawn("chat", stdin=subprocess.PIPE).communicate(typed)
    assert "exit" not in printed
    assert [task["title"] for task in owner("export")["tasks"]] == ["buy milk"]


def test_a_byte_that_is_no_text_costs_only_its_character(owner):
    owner("task", "add", "call Ren\udce9")
    assert [task["title"] for task in owner("export")["tasks"]] == ["call Ren?"]


def test_a_title_gives_no_orders_to_the_terminal(owner):
    assert "\x1b" not in owner.text("task", "add", "slides\x1b[2J") + owner.text("today")


def test_a_wrong_field_in_json_is_named_plainly(owner):
    projects = '[{"title": "x", "tasks": [{"title": ["a"]}]}]'
    said = owner.error("goal", "breakdown", "G", "--projects", projects)["message"]
    assert "tasks.0.title" in said and "http" not in said
