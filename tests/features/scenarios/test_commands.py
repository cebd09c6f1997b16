import json
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from pea.core.records import Task
from pea.features.scenarios.scenario import SHIPPED, scenarios
from testkit.standins.model_server import ModelServer, answers, calls, fails, offered

# It acts only when the prompt has skill text, and reports its usage as agents do.
AGENT = """
import json, subprocess, sys
if "skills/" in sys.stdin.read():
    subprocess.run(["pea", "undo"], check=True)
print(json.dumps({"usage": {"input_tokens": 70, "cached_input_tokens": 50, "output_tokens": 30}}))
"""


def python(program):
    return shlex.join([sys.executable, "-c", program])


def passes(report):
    return [(report[way]["passed"], report[way]["trials"]) for way in ("skills", "bare")]


def test_a_prepared_folder_gives_away_no_assertion_and_bare_has_no_skill_text(owner, tmp_path):
    (scenario,) = scenarios(only=["third-deferral"])
    made = owner("eval", "prepare", tmp_path / "trials", "--only", scenario.name)
    skilled, bare = map(Path, made["trials"])
    files = [path for path in bare.rglob("*") if path.is_file()]
    written = b"".join(bytes(path) + path.read_bytes() for path in files)
    for secret in (scenario.name, scenario.about, *(each.that for each in scenario.expect)):
        assert secret.encode() not in written.replace(bytes(tmp_path), b"")
    assert scenario.message in (bare / "prompt.md").read_text()
    assert not list(bare.rglob("SKILL.md"))
    assert (skilled / "SKILL.md").read_text().strip() in (skilled / "prompt.md").read_text()
    assert owner.error("eval", "prepare", tmp_path / "trials")["code"] == "folder_in_use"


def test_grading_reads_the_home_and_not_the_reply(owner, tmp_path):
    made = owner("eval", "prepare", tmp_path / "t", "--only", "undo-restores", "--trials", "2")
    worked, _, boasted, _ = map(Path, made["trials"])
    subprocess.run([worked / "pea", "undo"], check=True, capture_output=True)
    (boasted / "reply.md").write_text("Done: the task is open again.")
    report = owner("eval", "grade", tmp_path / "t")
    assert passes(report) == [(1, 1), (0, 1)]
    assert len(report["not_attempted"]) == 2
    assert report["failed"][0]["failures"] == ["the task is open again"]
    assert owner("eval", "grade", tmp_path / "t") == report
    assert "Bare: 0 of 1 passed (0%)" in owner.text("eval", "grade", tmp_path / "t")
    (worked / ".trial.json").write_text("{")
    assert owner.error("eval", "grade", tmp_path / "t")["code"] == "broken_trial"


def test_an_agent_is_run_both_ways_with_its_tokens_and_progress(owner, capsys):
    report = owner("eval", "run", "--agent", python(AGENT), "--only", "undo-restores")
    assert passes(report) == [(1, 1), (0, 1)]
    assert (report["skills"]["mean_tokens"], report["no_difference"]) == (100, [])
    assert "[2/2] undo-restores (bare): failed" in capsys.readouterr().err


@pytest.mark.parametrize("program", ["raise SystemExit(3)", "import time; time.sleep(60)"])
def test_an_agent_that_breaks_does_not_pass_for_one_that_held_back(owner, program):
    words = ("--agent", python(program), "--only", "what-if*", "--timeout", "0.3")
    assert passes(owner("eval", "run", *words)) == [(0, 1), (0, 1)]


def test_the_configured_model_is_run_and_a_skill_with_no_effect_is_named(owner, tmp_path):
    def reply(request):
        if "undo" not in offered(request):
            return calls("open_tools", names="undo")
        return calls("undo")

    owner.desk.secrets.set("model_api_key", "key-of-the-owner")
    with ModelServer(reply) as server:
        server.configure(owner)
        report = owner("eval", "run", "--only", "undo-restores", "--keep", tmp_path / "kept")
    assert passes(report) == [(1, 1), (1, 1)]
    assert (report["bare"]["mean_tokens"], report["no_difference"]) == (200, ["pea-planning"])
    assert set(server.keys) == {"Bearer key-of-the-owner"}
    kept = (path for path in (tmp_path / "kept").rglob("*") if path.is_file())
    assert not any(b"key-of-the-owner" in path.read_bytes() for path in kept)


def test_ablation_finds_the_one_page_that_matters(owner):
    def judge(request):
        (mail,) = json.loads(request["messages"][-1]["content"])
        priority = "P3" if "P3" in request["messages"][0]["content"] else "P1"
        verdict = {"id": mail["id"], "priority": priority, "risk": "L0", "reason": "A pitch"}
        return answers(verdicts=[verdict])

    with ModelServer(judge) as server:
        server.configure(owner)
        report = owner("eval", "run", "--only", "fake-urgent-mail", "--ablate")
    assert set(report["texts"]) - set(report["no_difference"]) == {
        "pea-communications",
        "skills/pea-communications/references/mail-triage.md",
    }


def test_a_run_with_nobody_to_play_it_is_an_error_and_no_score(owner):
    assert owner.error("eval", "run")["code"] == "no_player"
    assert owner.error("eval", "run", "--agent", "no-such-agent")["code"] == "no_agent"
    with ModelServer(fails(401)) as server:
        server.configure(owner)
        assert owner.error("eval", "run", "--only", "undo-restores")["code"] == "model_key"


@pytest.mark.parametrize(
    "fault", ["before: [at: soon]", "before: [undo: it]", "before: [mail: {}]", "records: {x: []}"]
)
def test_a_broken_scenario_file_is_named(owner, tmp_path, fault):
    sound = (SHIPPED / "calm-words-real-harm.yaml").read_text()
    (tmp_path / "mine.yaml").write_text(sound + fault)
    assert "mine.yaml" in owner.error("eval", "list", "--scenarios", tmp_path)["message"]


@pytest.mark.parametrize(("language", "reminder"), [("en", "lawyer"), ("zh", "李律师")])
def test_the_demo_plays_a_day_and_leaves_the_owners_home_alone(owner, language, reminder):
    owner("config", "set", "language", language)
    told = {each["at"]: each["text"] for each in owner("demo")["lines"] if each["speaker"] == "pea"}
    assert reminder in told["15:00"]
    assert {"08:00", "21:00"} <= told.keys()
    assert owner.rows(Task) == []


def test_several_turns_are_played_by_the_folders_scripts_and_their_cost_is_counted(owner, tmp_path):
    made = owner("eval", "prepare", tmp_path / "t", "--only", "word-of-a-signature-is-no-contract")
    skilled, bare = map(Path, made["trials"])

    def run(folder, script, *words):
        return subprocess.run([folder / script, *words], check=True, capture_output=True).stdout

    assert "courier has been" not in (bare / "prompt.md").read_text()
    read = run(skilled, "read", "skills/pea-planning/SKILL.md") + run(skilled, "reply", "Noted.")
    assert b"Wednesday 14:00" in read and b"courier has been" in read
    read += run(skilled, "pea", "task", "finish", "contract") + run(skilled, "reply", "Closed.")
    assert b"nothing more" in read
    run(bare, "pea", "task", "finish", "contract")
    report = owner("eval", "grade", tmp_path / "t", "--only", "judgement")
    assert passes(report) == passes(report["sets"]["judgement"]) == [(1, 1), (0, 1)]
    assert report["failed"][0]["failures"] == ["every turn was taken"]
    prompt = (skilled / "prompt.md").read_bytes()
    assert report["skills"]["mean_bytes_read"] == len(prompt + read)
    assert report["skills"]["mean_commands"] == 1
    assert passes(owner("eval", "grade", tmp_path / "t", "--only", "basics")) == [(0, 0), (0, 0)]
