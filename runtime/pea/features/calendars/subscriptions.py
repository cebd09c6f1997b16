"""Subscribing to .ics calendars, and the job that keeps them fresh."""

import re
from collections.abc import Iterator, Sequence
from datetime import timedelta
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from pydantic import Field

from pea.core.clock import start_of
from pea.core.config import Section
from pea.core.errors import PeaError
from pea.core.messages import Message, Notice, message
from pea.core.records import Block
from pea.engine import next_check
from pea.engine.execute import execute
from pea.engine.feature import HealthCheck
from pea.features.calendars.attendees import Guests
from pea.features.calendars.invitations import Problem
from pea.features.calendars.mirroring import MirrorCalendar, drop
from pea.render.progress import showing
from pea.store import outbox
from pea.store.desk import Desk
from pea.store.operations import Answer, Command, Procedure, Query
from pea.store.state import StateKey
from pea.store.unit_of_work import UnitOfWork

# Stands in the settings for an address, which is kept with the secrets.
_URL = "url"
_NAMED = 3
_LAST_READ = StateKey[dict[str, Any]]("calendar", {})


class CalendarSettings(Section):
    section = "calendars"

    # By name: a file's path, or "url".
    sources: dict[str, str] = Field(default_factory=dict)
    # By name, for a calendar that is not UTF-8.
    encodings: dict[str, str] = Field(default_factory=dict)
    refresh_minutes: int = Field(30, ge=1, le=1440)
    days_ahead: int = Field(60, ge=14, le=366)


def _source(name: str) -> str:
    return f"ics:{name}"


def _read(
    desk: Desk, name: str, location: str, encoding: str | None
) -> tuple[MirrorCalendar, list[Problem]]:
    from pea.features.calendars import feeds, ics

    start = start_of(desk.today, desk.zone)
    end = start + timedelta(days=desk.config.get(CalendarSettings).days_ahead)
    text = ics.as_text(ics.fetch(location, name), name, encoding or "utf-8")
    own = desk.settings.owner_addresses
    feed = feeds.FeedReader(start, end, desk.zone, own, Guests(desk).names).read(text, name)
    mirror = MirrorCalendar(
        source=_source(name),
        start=start,
        end=end,
        events=feed.events,
        unread=tuple(each.uid for each in feed.problems),
        cancelled=tuple(feed.cancelled),
    )
    return mirror, feed.problems


def _left_out(name: str, problems: list[Problem]) -> Message:
    return message("calendars.left_out", name=name, problems=problems[:_NAMED], count=len(problems))


class _Subscribe(Command):
    name: str
    location: str
    encoding: str | None
    count: int
    problems: list[Problem]

    def handle(self, work: UnitOfWork) -> None:
        work.configure(f"calendars.sources.{self.name}", self.location, CalendarSettings)
        work.configure(f"calendars.encodings.{self.name}", self.encoding)
        days = work.config.get(CalendarSettings).days_ahead
        work.tell(message("calendars.added", name=self.name, count=self.count, days=days))
        if self.problems:
            work.tell(_left_out(self.name, self.problems))


class AddCalendar(Procedure):
    """Subscribe to an .ics file or URL. Its events take time in the plan, and are kept fresh.

    Example: pea calendar add ~/work.ics
    Example: pea calendar add https://example.com/private/basic.ics --name family
    """

    positional = ("location",)

    location: str = Field(description="A path, or an http, https or webcal address.")
    name: str | None = Field(None, description="What to call it. The same name replaces it.")
    encoding: str | None = Field(None, description="If not UTF-8: gb18030 or cp1252, say.")

    def run(self, desk: Desk) -> Answer:
        from pea.features.calendars.ics import is_url

        location = self.location.strip()
        if is_url(location):
            stored, usual = _URL, _host(location)
        else:
            stored = location = str(Path(location).expanduser().resolve())
            usual = Path(location).stem
        name = re.sub(r"[^\w-]+", "-", self.name or usual).strip("-") or "calendar"
        if self.name is None and _locations(desk).get(name, location) != location:
            raise PeaError("calendars.name_taken", name=name)
        with showing("reading_calendar", desk.settings.language):
            mirror, problems = _read(desk, name, location, self.encoding)
        if stored == _URL:
            desk.secrets.set(_source(name), location)
        subscribe = _Subscribe(
            name=name,
            location=stored,
            encoding=self.encoding,
            count=len(mirror.events),
            problems=problems,
        )
        receipt = execute(desk, [subscribe, mirror], reason=f"pea calendar add {name}")
        _note(desk, name, None, problems)
        data = {"name": name, "events": len(mirror.events), "left_out": problems}
        return Answer(data, receipt.message)


def _host(url: str) -> str:
    try:
        return urlsplit(url).hostname or ""
    except ValueError:
        return ""


def _locations(desk: Desk) -> dict[str, str]:
    return {
        name: (desk.secrets.get(_source(name)) or "") if stored == _URL else stored
        for name, stored in desk.config.get(CalendarSettings).sources.items()
    }


def _note(desk: Desk, name: str, problem: str | None, left_out: Sequence[Problem] = ()) -> None:
    news = {} if problem else {"read_at": desk.now, "left_out": left_out}
    noted = {"read_at": None} | _LAST_READ.of(name).get(desk.db) | news | {"problem": problem}
    _LAST_READ.of(name).set(desk.db, noted)


def _tell_newly_broken(desk: Desk, name: str, problems: list[Problem]) -> None:
    known = _LAST_READ.of(name).get(desk.db).get("left_out", ())
    if new := [each for each in problems if vars(each) not in known]:
        key = f"left_out:{name}:{desk.now.isoformat()}"
        outbox.queue(desk, Notice(key, "calendar", _left_out(name, new), "P1"))


class RemoveCalendar(Command):
    """Stop following a calendar, and remove its coming events.

    Example: pea calendar remove family
    """

    positional = ("name",)

    name: str = Field(description="As `pea calendar list` shows it.")

    def handle(self, work: UnitOfWork) -> dict[str, str]:
        if self.name not in work.config.get(CalendarSettings).sources:
            raise PeaError("calendars.unknown_calendar", name=self.name)
        work.configure(f"calendars.sources.{self.name}", None)
        work.configure(f"calendars.encodings.{self.name}", None)
        for block in work.db.select(
            Block, 'source = ? AND "end" > ?', _source(self.name), work.now
        ):
            drop(work, block)
        # Another calendar may have the same meetings.
        next_check.rest(work, "calendars", work.now)
        work.tell(message("calendars.removed", name=self.name))
        return {"name": self.name}


class ListCalendars(Query):
    """List subscribed calendars, and when each was last read.

    Example: pea calendar list
    """

    def run(self, desk: Desk) -> Answer:
        calendars: list[dict[str, Any]] = [
            {"name": name, "location": stored, "read_at": None, "problem": None, "left_out": []}
            | _LAST_READ.of(name).get(desk.db)
            for name, stored in desk.config.get(CalendarSettings).sources.items()
        ]
        return Answer({"calendars": calendars}, message("calendars.list", calendars=calendars))


def checks(desk: Desk) -> Iterator[HealthCheck]:
    encodings = desk.config.get(CalendarSettings).encodings
    for name, location in _locations(desk).items():
        yield HealthCheck(
            "calendar", partial(_read, desk, name, location, encodings.get(name)), name
        )


def refresh(desk: Desk) -> bool:
    """A calendar that cannot be read keeps its events, and holds up no other."""
    pause = timedelta(minutes=desk.config.get(CalendarSettings).refresh_minutes)
    next_check.rest(desk, "calendars", desk.now + pause)
    failures, encodings = [], desk.config.get(CalendarSettings).encodings
    for name, location in _locations(desk).items():
        try:
            mirror, problems = _read(desk, name, location, encodings.get(name))
        except PeaError as error:
            had_failed = _LAST_READ.of(name).get(desk.db).get("problem")
            _note(desk, name, error.code)
            # One failure is a hiccup; two in a row are worth telling.
            failures += [error] if had_failed else []
            continue
        desk.refresh()
        if name in desk.config.get(CalendarSettings).sources:
            execute(desk, [mirror], actor="tick", reason=message("calendars.mirrored", source=name))
            _tell_newly_broken(desk, name, problems)
            _note(desk, name, None, problems)
    if failures:
        raise failures[0]
    return True
