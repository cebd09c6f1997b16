"""The appointments that a calendar part asks for or calls off."""

from datetime import UTC, date, datetime, tzinfo
from typing import Any

from pea.core.repeats import checked_rule
from pea.features.calendars import reader
from pea.features.calendars.invitations import Invite, Problem

_MOST_EVENTS = 100


class UnreadInvite(ValueError):
    """No event's time is certain. `invite` has no time, and says why."""

    def __init__(self, problems: list[Problem]) -> None:
        self.invite = Invite(
            uid=problems[0].uid,
            title=problems[0].title,
            sequence=0,
            cancelled=False,
            start=None,
            end=None,
            problems=tuple(problems),
        )


def read_invite(parts: list[str], zone: tzinfo) -> Invite | None:
    """None for another's answer to an invitation. ValueError if no event's time is certain."""
    if sum(text.upper().count("BEGIN:VEVENT") for text in parts) > _MOST_EVENTS:
        raise ValueError("a whole calendar, and no invitation")
    read: list[Invite] = []
    problems: list[Problem] = []
    for calendar in (reader.read_calendar(text, zone) for text in parts[:_MOST_EVENTS]):
        if calendar.method not in ("", "REQUEST", "PUBLISH", "CANCEL"):
            continue
        problems += calendar.problems
        for event in sorted(calendar.events, key=lambda each: "RECURRENCE-ID" in each):
            try:
                read += _invites(event, is_cancelled=calendar.method == "CANCEL")
            except reader.UNREADABLE as error:
                uid, title = str(event.get("UID", "")), event.get("SUMMARY")
                problems.append(reader.problem(uid, title, error))
    # A mail often carries one invitation twice, inline and attached.
    invites, problems = _distinct(read), list(dict.fromkeys(problems))
    if not invites and problems:
        raise UnreadInvite(problems)
    rest = {"more": tuple(invites[1:_MOST_EVENTS]), "problems": tuple(problems)}
    return invites[0].model_copy(update=rest) if invites else None


def _distinct(invites: list[Invite]) -> list[Invite]:
    """Of one event's revisions the latest. Two that only share a UID become two events."""
    latest: dict[object, Invite] = {}
    for each in invites:
        rival = latest.get((each.uid, each.occurrence))
        if rival and rival.sequence == each.sequence and rival.start != each.start:
            latest[each.uid, each.start] = each.model_copy(update={"occurrence": each.start})
        elif not rival or rival.sequence < each.sequence:
            latest[each.uid, each.occurrence] = each
    return list(latest.values())


def _invites(event: Any, *, is_cancelled: bool) -> list[Invite]:
    """The event, and one more for each date that it adds to its series."""
    cancelled = is_cancelled or reader.is_cancelled(event)
    start, end, occurrence = (_moment(event, n) for n in ("DTSTART", "DTEND", "RECURRENCE-ID"))
    if start is None and not cancelled:
        raise ValueError("an invitation without a start")
    onward = bool(occurrence) and "RANGE" in event["RECURRENCE-ID"].params
    repeats = "RRULE" in event and (onward or not occurrence)
    rule = event["RRULE"].to_ical().decode() if repeats else None
    zone = getattr(start, "tzinfo", None)
    key = "UTC" if zone is UTC else getattr(zone, "key", None)
    if rule and zone and not key:
        raise reader.UnknownZone(event["DTSTART"].params["TZID"])
    invite = Invite(
        uid=str(event.get("UID", start)),
        cancelled=cancelled,
        start=start,
        end=end,
        rrule=rule and checked_rule(rule),
        zone=key,
        occurrence=occurrence,
        onward=onward,
        skipped=_dates(event, "EXDATE"),
        takes_time=start is None or not reader.marks_only(event),
        **reader.described(event),
    )
    if not (start and end):
        return [invite]
    added = (
        {"start": each, "end": each + (end - start), "occurrence": each, "rrule": None}
        for each in _dates(event, "RDATE")
        if each != start
    )
    return [invite, *(Invite.model_validate(vars(invite) | each) for each in added)]


def _moment(event: Any, name: str) -> Any:
    return event[name].dt if name in event else None


def _dates(event: Any, name: str) -> tuple[date | datetime, ...]:
    return tuple(each.dt for line in reader.listed(event, name) for each in line.dts)
