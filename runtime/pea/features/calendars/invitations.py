"""What an iCalendar attachment proposes, as it is kept with its mail."""

from pea.core.types import Moment, Schema


class Attendee(Schema):
    address: str
    name: str = ""
    declined: bool = False


class Problem(Schema):
    """An event that could not be read."""

    uid: str
    title: str
    # The name that stands for no known zone, if that is why.
    zone: str | None = None
    too_often: bool = False


class Invite(Schema):
    uid: str
    sequence: int
    cancelled: bool
    title: str
    start: Moment | None
    end: Moment | None
    rrule: str | None = None
    zone: str | None = None
    # Set where it is about one occurrence of a repeat.
    occurrence: Moment | None = None
    # It is about that occurrence and all that follow.
    onward: bool = False
    skipped: tuple[Moment, ...] = ()
    place: str | None = None
    link: str | None = None
    organizer: str | None = None
    attendees: tuple[Attendee, ...] = ()
    takes_time: bool = True
    # The file's other events, such as a ticket's return journey, and those that are broken.
    more: tuple["Invite", ...] = ()
    problems: tuple[Problem, ...] = ()

    @property
    def is_unread(self) -> bool:
        return not (self.start or self.cancelled)
