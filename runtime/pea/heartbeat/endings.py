"""How a run's end is read and told, and whether it continues after a usage limit. Pure."""

import re
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

from pea.core.messages import Message, joined, message
from pea.core.secrets import looks_secret
from pea.heartbeat.runs import Run

_SUMMARY_CHARACTERS = 300
_SENTENCE_END = re.compile(r"(?<=[。！？])|(?<=[.!?])\s+(?![a-z])")
_MARKUP = re.compile(r"^(?:[-*+>]|\d+[.)])\s+|\*\*|`")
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
    prose = [line for line in lines if not line.startswith(("#", "```"))]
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


def ended_message(runs: list[Run]) -> Message:
    return joined(
        [
            message(
                "runs.ended",
                name=run.name,
                tool=run.tool,
                succeeded=run.state == "done",
                exit_code=run.exit_code,
                summary=run.summary,
            )
            for run in runs
        ]
    )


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
