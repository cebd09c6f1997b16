"""Stands in for claude, codex, opencode or hermes: takes its flags and prints its format."""

import argparse
import json
import os
import re
import sys
import time
from pathlib import Path


def parse(tool, words):
    parser = argparse.ArgumentParser(allow_abbrev=False)
    switches, options = {
        "claude": (
            "-p --verbose --strict-mcp-config --fork-session --no-session-persistence",
            "--output-format --tools --resume --disallowedTools",
        ),
        "codex": ("--json --skip-git-repo-check --ephemeral", "-s -c --disable"),
        "opencode": ("--pure --print-logs", "--format --title --session --log-level"),
        "hermes": ("-Q --ignore-rules", "--source -t --resume --query"),
    }[tool]
    for name in switches.split():
        parser.add_argument(name, action="store_true")
    for name in options.split():
        parser.add_argument(name)
    parser.add_argument("rest", nargs=argparse.REMAINDER)
    if tool != "claude":
        assert words.pop(0) == {"codex": "exec", "opencode": "run", "hermes": "chat"}[tool]
    given = parser.parse_args(words)
    if tool == "opencode":
        return given.rest[-1], given.session
    if tool == "hermes":
        return given.query, given.resume
    if tool == "codex":
        assert given.rest == ["-"] or given.rest[::2] in (["resume", "-"], ["fork", "-"])
        return sys.stdin.read(), given.rest[1] if given.rest[1:] else None
    return sys.stdin.read(), given.resume


def events(tool, session, text, failed, compacts):
    """Those before the work, and those after it."""
    if tool == "claude":
        system = {"type": "system", "session_id": session}
        result = {"type": "result", "is_error": failed, "result": text, "session_id": session}
        boundary = [system | {"subtype": "compact_boundary"}] * compacts
        return [system | {"subtype": "init"}], [*boundary, result]
    if tool == "codex":
        warning = {"type": "item.completed", "item": {"type": "error", "message": "slow disk"}}
        said = {"type": "item.completed", "item": {"type": "agent_message", "text": text}}
        failure = [{"type": "turn.failed", "error": {"message": text}}]
        ending = failure if failed else [said, {"type": "turn.completed"}]
        return [{"type": "thread.started", "thread_id": session}, warning], ending
    said = {"type": "text", "part": {"text": text}}
    ending = {"type": "error", "error": {"data": {"message": text}}} if failed else said
    return [{"type": "step_start", "sessionID": session}], [ending | {"sessionID": session}]


def main(tool, folder, *words):
    prompt, resumed = parse(tool, list(words))
    calls = Path(folder, f"{tool}.calls")
    number = len(calls.read_text().splitlines())
    script = json.loads(Path(folder, f"{tool}.json").read_text())
    step = script[min(number, len(script) - 1)]
    if "replays" in step:
        recorded = Path(__file__).with_name("recorded") / step["replays"]
        stream = sys.stderr if recorded.suffix == ".log" else sys.stdout
        print(recorded.read_text("utf-8"), end="", file=stream, flush=True)
        time.sleep(step.get("sleeps", 0))
        return step.get("exits", 0)
    text = step.get("says") or step.get("fails") or ""
    if step.get("adds"):
        text = str(sum(map(int, re.findall(r"\d+", prompt))))
    session = resumed or f"{tool}-{number}"
    before, after = events(tool, session, text, "fails" in step, "compacts" in step)
    if tool != "hermes":
        print(*map(json.dumps, before), sep="\n", flush=True)
    call = {"prompt": prompt, "resumed": resumed, "words": words, "pid": os.getpid()}
    with calls.open("a") as file:
        print(json.dumps(call), file=file)
    time.sleep(step.get("sleeps", 0))
    if tool == "hermes":
        print(text)
        print(f"\nsession_id: {session}", file=sys.stderr)
    else:
        print(*map(json.dumps, after), sep="\n")
    return "fails" in step


if __name__ == "__main__":
    sys.exit(int(main(*sys.argv[1:])))
