"""`pea quota`, and the status-line commands through which Claude Code's quota arrives."""

import subprocess
import sys
from typing import Literal

from pydantic import Field

from pea.core.messages import joined, message
from pea.features.agents.manifest import CLAUDE_READING
from pea.features.agents.quota.advice import QuotaRules
from pea.features.agents.quota.readings import usages
from pea.features.agents.runs.records import Run
from pea.features.agents.tools import status_line, usage
from pea.features.agents.tools.files import json_objects
from pea.store.desk import Desk
from pea.store.operations import Answer, Procedure, Query


class ShowQuota(Query):
    """Show what is left of each agent tool's quota, with any advice.

    Example: pea quota
    """

    def run(self, desk: Desk) -> Answer:
        from pea.features.agents.quota.advice_job import current_advice
        from pea.render.text import renderer

        rules, read = desk.config.get(QuotaRules), usages(desk)
        tools = {
            tool: vars(each) | {"resets": rules.in_hand(tool, desk.today)}
            for tool, each in read.items()
        }
        lines = [
            message(
                "quota.tool",
                tool=tool,
                resets=known["resets"],
                five_hour=message("quota.window", window=known["five_hour"]),
                weekly=message("quota.window", window=known["weekly"]),
            )
            for tool, known in tools.items()
        ]
        advice = current_advice(desk, read) if rules.enabled else []
        lines += [each.message for each in advice]
        lines += [run.line() for run in desk.db.select(Run, "continue_at IS NOT NULL")]
        lines.append(message("quota.switched", enabled=rules.enabled))
        described = [
            {"kind": each.kind, "tool": each.tool, "text": renderer(desk).body(each.message)}
            for each in advice
        ]
        return Answer(
            {"enabled": rules.enabled, "tools": tools, "advice": described}, joined(lines)
        )


class SwitchStatusLine(Procedure):
    """Have Claude Code's status line pass its quota to pea. A command you have there still runs.

    Example: pea quota statusline on
    """

    positional = ("switch",)

    switch: Literal["on", "off"]

    def run(self, desk: Desk) -> Answer:
        enabled = self.switch == "on"
        values = {"enabled": enabled, "path": status_line.connect(desk.home if enabled else None)}
        return Answer(values, message("quota.status_line", **values))


class Capture(Procedure):
    """Store the quota in the status-line data on standard input. Claude Code calls this.

    Example: pea quota capture --then "~/.claude/status.sh"
    """

    then: str | None = Field(None, description="A shell command that gets the same input.")

    def run(self, desk: Desk) -> Answer:
        data = sys.stdin.buffer.read()
        windows = usage.from_status_line(next(json_objects([data]), {}), desk.now)
        try:
            if windows:
                with desk.db.transaction():
                    CLAUDE_READING.set(desk.db, CLAUDE_READING.get(desk.db) | windows)
        finally:
            if self.then:
                shown = subprocess.run(self.then, shell=True, input=data, stdout=subprocess.PIPE)
                print(shown.stdout.decode(errors="replace"), end="")
        return Answer({"captured": list(windows)})
