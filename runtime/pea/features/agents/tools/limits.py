"""Which limit an agent's error names, and when it says the limit resets."""

import re
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from dateutil import parser

from pea.features.agents.runs.endings import Limit

_USAGE = re.compile(
    r"you[’']ve (?:hit|reached) your|(?:usage|hour|weekly|session) limit reached"
    r"|out of extra usage|usage_limit",
    re.IGNORECASE,
)
_BALANCE = re.compile(
    r"out of (?:usage )?credits|credit balance|insufficient[ _](?:balance|quota|credits|funds)"
    r"|spend(?:ing)? (?:cap|limit)|exceeded your current quota|billing_error|余额不足"
    r"|quota exceeded\. check your plan",
    re.IGNORECASE,
)
_RATE = re.compile(r"rate[ _-]?limit|too many requests|overloaded|\b[45]29\b", re.IGNORECASE)
_EPOCH = re.compile(r"\|(\d{10})\b")
_STATED = re.compile(
    r"(?:resets(?: at| on)?|try again at) (?P<day>[\w ,]{0,30}?)"
    r"(?P<clock>\d{1,2}(?::\d\d)? ?[ap]m|\d{1,2}:\d\d)(?: \((?P<zone>[\w/+-]+)\))?",
    re.IGNORECASE,
)


def limit_in(error: str, machine_now: datetime, resets_at: float | None = None) -> Limit | None:
    """`machine_now` is in the machine's zone, in which a tool writes a time with no zone."""
    if resets_at:
        return Limit("usage", datetime.fromtimestamp(resets_at, UTC))
    if _BALANCE.search(error):
        # A spend limit that names a reset only bars paying to go on before it.
        reset = _stated_reset(error, machine_now)
        return Limit("usage", reset) if reset else Limit("balance")
    if _USAGE.search(error) and not re.search("your rate limit", error, re.IGNORECASE):
        return Limit("usage", _stated_reset(error, machine_now))
    return Limit("rate") if _RATE.search(error) else None


def _stated_reset(error: str, machine_now: datetime) -> datetime | None:
    if epoch := _EPOCH.search(error):
        return datetime.fromtimestamp(int(epoch[1]), UTC)
    if not (stated := _STATED.search(error)):
        return None
    day = stated["day"]
    try:
        now = machine_now.astimezone(ZoneInfo(stated["zone"])) if stated["zone"] else machine_now
        reset = parser.parse(day + stated["clock"], default=now.replace(minute=0, second=0))
        if reset <= now and not re.search(r"\d{4}", day):
            if re.search(r"\d", day):
                reset = reset.replace(year=reset.year + 1)
            else:
                reset += timedelta(days=7 if day else 1)
    except (ValueError, KeyError, OSError, OverflowError):
        return None
    return reset.astimezone(UTC)
