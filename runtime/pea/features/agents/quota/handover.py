"""Finds another tool for a run whose own is short of quota."""

import random
import re

from pea.features.agents.activity import is_busy, is_stopped
from pea.features.agents.quota.advice import QuotaRules, is_short
from pea.features.agents.quota.readings import usages
from pea.features.agents.runs.workflows import RunSettings, Tool
from pea.features.agents.tools import headless
from pea.store.desk import Desk

_HANDSHAKE_SECONDS = 90


def needs_relief(desk: Desk, tool: Tool) -> bool:
    rules = desk.config.get(QuotaRules)
    if not (rules.enabled and desk.config.get(RunSettings).allowed_tools):
        return False
    return is_short(tool, usages(desk), rules, desk.today)


def relief_for(desk: Desk, tool: Tool, *, unless_busy: bool = False) -> Tool | None:
    """The first other allowed tool that is not short itself and really answers."""
    rules, read = desk.config.get(QuotaRules), usages(desk)
    for other in desk.config.get(RunSettings).allowed_tools:
        if unless_busy and is_busy(desk, other):
            continue
        if other != tool and not is_short(other, read, rules, desk.today) and _answers(desk, other):
            return other
    return None


def _answers(desk: Desk, tool: Tool) -> bool:
    # A sum, which neither an echo of the prompt nor an error printed with exit code 0 contains.
    first, second = random.randint(1000, 4999), random.randint(1000, 4999)
    question = f"What is {first} + {second}? Answer with the digits alone."
    call = headless.invocation(desk.config.get(RunSettings), tool, question, None, "talk")
    desk.count("model_calls")
    folder = desk.home / "wakes"
    outcome = headless.converse(tool, call, folder, _HANDSHAKE_SECONDS, lambda: is_stopped(desk))
    return outcome is not None and str(first + second) in re.findall(
        r"\d+", outcome.answer.replace(",", "")
    )
