"""What a check found, which of it is new, and the card that tells it."""

from dataclasses import dataclass

from pea.core.messages import Message, message


@dataclass(frozen=True)
class Finding:
    # The same for as long as the same thing is wrong.
    key: str
    message: Message
    # Code can see that something broke, but not what to do about it.
    needs_judgement: bool = False
    task_id: str | None = None


@dataclass(frozen=True)
class CheckResult:
    summary: Message
    findings: tuple[Finding, ...] = ()
    is_known: bool = True


UNKNOWN = CheckResult(message("checks.unknown"), is_known=False)

CheckResults = dict[str, CheckResult]
# The keys of the findings that the owner has heard, by check.
Told = dict[str, list[str]]


def news(results: CheckResults, told: Told) -> list[Finding]:
    return [
        finding
        for item, result in results.items()
        for finding in result.findings
        if finding.key not in told.get(item, ())
    ]


def keys_of_news(results: CheckResults, told: Told) -> Told:
    found = {item: news({item: result}, told) for item, result in results.items()}
    return {item: [finding.key for finding in new] for item, new in found.items() if new}


def without(told: Told, unheard: Told) -> Told:
    return {
        item: [key for key in keys if key not in unheard.get(item, ())]
        for item, keys in told.items()
    }


def told_after(results: CheckResults, told: Told) -> Told:
    """What has cleared is forgotten, so that its return is news. Unknown clears nothing."""
    return told | {
        item: [finding.key for finding in result.findings]
        for item, result in results.items()
        if result.is_known
    }


def status_card(results: CheckResults, remark: str | None, *, busy: bool) -> Message:
    lines = [
        {
            "name": message(f"checks.names.{item}"),
            "summary": result.summary,
            "findings": [finding.message for finding in result.findings],
        }
        for item, result in results.items()
    ]
    return message("heartbeat.status_card", busy=busy, lines=lines, remark=remark)


def findings_card(findings: list[Finding], remark: str | None) -> Message | None:
    if not (findings or remark):
        return None
    lines = [finding.message for finding in findings]
    return message("heartbeat.findings_card", findings=lines, remark=remark)
