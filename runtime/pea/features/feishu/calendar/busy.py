"""The owner's busy times, mirrored as EVENT blocks for the planner."""

from datetime import datetime, timedelta
from typing import Any

from pea.core.clock import start_of
from pea.core.jsonable import plain
from pea.core.messages import Notice, message
from pea.engine.execute import execute
from pea.features.calendars.mirroring import CalendarEvent, MirrorCalendar
from pea.features.feishu.api import calendar, consent
from pea.features.feishu.api.calendar import Event
from pea.features.feishu.api.client import Feishu
from pea.features.feishu.api.errors import FeishuError
from pea.features.feishu.calendar.settings import FeishuCalendarSettings
from pea.render.text import renderer
from pea.store import outbox
from pea.store.desk import Desk
from pea.store.state import StateKey

SOURCE = "feishu"
# The last reading of titles, and the busy times that it was made for.
TITLES = StateKey[dict[str, Any]]("feishu_titles", {"busy": None, "meetings": []})

_DAYS_AHEAD = 15
_TITLES_HOLD = timedelta(hours=4)
_STALE_USER_TOKEN = {99991668, 99991677}


def read_busy_times(desk: Desk) -> int:
    start = start_of(desk.today, desk.zone)
    end = start_of(desk.today + timedelta(days=_DAYS_AHEAD), desk.zone)
    events: list[Event] = []
    if desk.config.get(FeishuCalendarSettings).read_busy_times:
        feishu = Feishu(desk)
        busy = calendar.busy_times(feishu, start, end)
        events = _titled(busy, _meetings(feishu, busy, start, end))
    untitled = renderer(desk).body(message("feishu_calendar.busy"))
    # A busy time has no id. Its key leaves the title out, so that it keeps its row on gaining one.
    listed = [
        CalendarEvent(start=begins, end=ends, title=title or untitled, key=f"{begins} {ends}")
        for begins, ends, title in events
    ]
    mirror = MirrorCalendar(source=SOURCE, start=start, end=end, events=listed)
    execute(desk, [mirror], actor="tick", reason=message("calendars.mirrored", source=SOURCE))
    return len(events)


def _titled(busy: list[Event], meetings: list[Event]) -> list[Event]:
    """Busy times decide, since only they cover linked calendars. One may merge several meetings."""
    titles: dict[tuple[datetime, datetime], set[str]] = {}
    for span in busy:
        inside = [each for each in meetings if span.start <= each.start and each.end <= span.end]
        reached = span.start
        for each in sorted(inside):
            titles.setdefault((each.start, each.end), set()).add(each.title)
            reached = max(reached, each.end) if each.start <= reached else reached
        if reached < span.end:
            titles.setdefault((span.start, span.end), set())
    return [Event(*span, " / ".join(sorted(names - {""}))) for span, names in titles.items()]


def _meetings(feishu: Feishu, busy: list[Event], start: datetime, end: datetime) -> list[Event]:
    """Titles cost a call, so they are read when the busy times change, and seldom otherwise."""
    desk = feishu.desk
    if not desk.secrets.get(consent.USER_TOKENS):
        return []
    known = TITLES.get(desk.db)
    if known["busy"] != plain(busy) or known["until"] <= plain(desk.now):
        try:
            found = _fetch_meetings(feishu, start, end)
            known = plain({"busy": busy, "meetings": found, "until": desk.now + _TITLES_HOLD})
            TITLES.set(desk.db, known)
        except consent.Lapsed:
            desk.secrets.set(consent.USER_TOKENS, None)
            told = message("feishu_calendar.lapsed")
            outbox.queue(desk, Notice(f"titles_lapsed:{desk.today}", "calendar", told))
        except FeishuError:
            # The busy times still count, under the titles that are known.
            desk.count("errors")
    return [
        Event(datetime.fromisoformat(begins), datetime.fromisoformat(ends), title)
        for begins, ends, title in known["meetings"]
    ]


def _fetch_meetings(feishu: Feishu, start: datetime, end: datetime) -> list[Event]:
    try:
        return calendar.meetings(feishu, consent.user_token(feishu), start, end)
    except FeishuError as error:
        if error.code == "missing_scope":
            raise consent.Lapsed from None
        if error.number not in _STALE_USER_TOKEN:
            raise
    return calendar.meetings(feishu, consent.user_token(feishu, renew=True), start, end)
