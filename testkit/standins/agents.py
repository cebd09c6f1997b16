"""Scripted agent programs. Each call takes the next step, and the last one repeats."""

import json
import shlex
import sys
import time
from pathlib import Path


class Agent:
    def __init__(self, owner, tool, *steps):
        folder = owner.home.parent / "agents"
        folder.mkdir(exist_ok=True)
        self._calls = folder / f"{tool}.calls"
        self._calls.write_text("")
        (folder / f"{tool}.json").write_text(json.dumps(steps))
        program = Path(__file__).with_name("agent_program.py")
        command = shlex.join([sys.executable, "-IS", str(program), tool, str(folder)])
        (folder / tool).write_text(f'#!/bin/sh\nexec {command} "$@"\n')
        (folder / tool).chmod(0o700)
        owner.desk.config.changed(f"runs.programs.{tool}", str(folder / tool)).save()

    @property
    def calls(self):
        return [json.loads(line) for line in self._calls.read_text().splitlines()]


def eventually(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.03)
    return result
