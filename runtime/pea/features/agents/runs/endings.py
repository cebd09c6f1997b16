"""How a run's end is read and told, and whether it continues after a usage limit. Pure."""

import re
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

from pea.core.messages import Message, button, joined, message
from pea.core.secrets import looks_secret
from pea.features.agents.runs.records import Run

_SUMMARY_CHARACTERS = 300
_SENTENCE_END = re.compile(r"(?<=[。！？])|(?<=[.!?])\s+(?![a-z])")
_STOPS = tuple(".!?。！？")
_ITEM = re.compile(r"^(?:[-*+>]|\d+[.)])\s+")
_MARKUP = re.compile(rf"{_ITEM.pattern}|\*\*|`")
# A shorter line was ended on purpose.
_WRAPPED_COLUMNS = 60
# Longer than any allowance's window, so a later time is a misreading.
_FURTHEST_RESET = timedelta(days=32)


@dataclass(frozen=True)
class Limit:
    # `rate` passes by itself, and no reset refills a `balance`.
    kind: Literal["usage", "rate", "balance"]
    resets_at: datetime | None = None


def summarise(report: str) -> str | None:
    """The report's own first two sentences. Headings count only if there is nothing else."""
    lines = [line.strip() for line in report.splitlines() if re.search(r"\w", line)]
    prose = _unwrapped([line for line in lines if not line.startswith(("#", "```"))])
    sentences = [
        sentence.strip()
        for line in prose or [line.lstrip("# ") for line in lines]
        for sentence in _SENTENCE_END.split(_MARKUP.sub("", line))
        if sentence.strip() and not looks_secret(sentence)
    ]
    summary = " ".join(sentences[:2])
    if len(summary) > _SUMMARY_CHARACTERS:
        return summary[: _SUMMARY_CHARACTERS - 1] + "…"
    return summary or None


def _unwrapped(lines: list[str]) -> list[str]:
    """A sentence cut at the end of its line could lose its "not"."""
    joined_up: list[str] = []
    for line in lines:
        last = joined_up[-1] if joined_up else ""
        columns = sum(1 if character.isascii() else 2 for character in last)
        goes_on = columns >= _WRAPPED_COLUMNS or last.endswith((",", "，", "、"))
        if goes_on and not (last.endswith(_STOPS) or _ITEM.match(line) or looks_secret(line)):
            joined_up[-1] += " " * (last[-1].isascii() or line[0].isascii()) + line
        else:
            joined_up.append(line)
    return joined_up


def ended_message(run: Run, end_of_log: list[str], explanation: str | None) -> Message:
    told = message(
        "runs.ended",
        name=run.name,
        tool=run.tool,
        succeeded=run.state == "done",
        exit_code=run.exit_code,
        summary=run.summary,
    )
    parts = [told, *([message("runs.explained", text=explanation)] if explanation else [])]
    if run.state != "failed":
        return joined(parts)
    parts += [message("runs.end_of_log", lines=end_of_log)] if end_of_log else []
    again = button(message("runs.again_button", name=run.name), "run resume", id=run.id)
    return joined(parts).offering(again)


def reset_to_wait_for(run: Run, limit: Limit, now: datetime) -> datetime | None:
    if run.continued or limit.kind != "usage" or limit.resets_at is None:
        return None
    return limit.resets_at if now < limit.resets_at <= now + _FURTHEST_RESET else None


def reason_not_to_continue(
    run: Run, owner_spoke_at: datetime | None, *, agent_is_busy: bool
) -> Literal["written", "busy"] | None:
    if owner_spoke_at and run.ended_at and owner_spoke_at > run.ended_at:
        return "written"
    return "busy" if agent_is_busy else None
