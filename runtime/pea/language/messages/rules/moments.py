"""From a time phrase to the value that a command needs."""

from datetime import date, datetime, time, timedelta

from pea.language.messages.clause import Clause
from pea.language.messages.patterns import Words
from pea.language.when import Phrase, read_whole
from pea.language.when.day_parts import hours_of

# A time that says which thing is meant, and not when to do it: 3点的会, "tomorrow's standup".
NAMING_TIME = Words(
    "<when>\\s?(?=的(?!飞机|航班|高铁|火车|动车)|那[个场次条]|这[个场次条])",
    "<when>'s, (?:my|the) <when>",
)
_USUAL_HOUR = {"dawn": 6, "morning": 9, "noon": 12, "afternoon": 15, "evening": 20, "night": 21}


def value_of(phrase: Phrase) -> date:
    assert isinstance(phrase.value, date)
    return phrase.value


def day_in(moment: date) -> date:
    return moment.date() if isinstance(moment, datetime) else moment


def last_of(phrase: Phrase) -> date:
    """As a deadline: "next week" lasts until its end."""
    return phrase.until or value_of(phrase)


def first_of(phrase: Phrase, now: datetime) -> date:
    """As a start: "this afternoon" begins at an hour, and "until May" waits for its first day."""
    value = phrase.first_day if phrase.first_day and phrase.role == "until" else value_of(phrase)
    if isinstance(value, datetime) or phrase.part is None or phrase.part == "all_day":
        return value
    return hours_of(phrase.part, value, now.tzinfo)[0]


def ring_time(value: date, phrase: Phrase, now: datetime) -> date:
    """When a reminder rings: "tonight" has a usual hour, and a bare day is left to the command."""
    if isinstance(value, datetime) or phrase.part not in _USUAL_HOUR:
        return value
    return datetime.combine(value, time(_USUAL_HOUR[phrase.part]), now.tzinfo)


def stretch_of(phrase: Phrase, start: date, now: datetime) -> tuple[datetime, datetime | None]:
    """The hours that a phrase covers from `start`. A bare clock time has no end."""
    if isinstance(start, datetime):
        end = phrase.until if isinstance(phrase.until, datetime) else None
        if end and phrase.kind == "recurrence":
            end = datetime.combine(start.date(), end.timetz())
            end += timedelta(days=end <= start)
        return start, end
    if phrase.part and phrase.part != "all_day":
        return hours_of(phrase.part, start, now.tzinfo)
    last = day_in(phrase.until or start) + timedelta(days=1)
    return datetime.combine(start, time(), now.tzinfo), datetime.combine(last, time(), now.tzinfo)


def is_past(moment: date, now: datetime) -> bool:
    return moment < now if isinstance(moment, datetime) else moment < now.date()


def looks_ahead(clause: Clause) -> bool:
    """Whether it speaks of a time still to come. A bare "today" does not."""
    now = clause.context.now
    return any(
        each.role == "deadline"
        or first_of(each, now) > (now if isinstance(first_of(each, now), datetime) else now.date())
        for each in acting_times(clause)
    )


def acting_times(clause: Clause) -> list[Phrase]:
    return clause.without(NAMING_TIME).times


def naming_times(clause: Clause) -> list[Phrase]:
    acting = acting_times(clause)
    return [each for each in clause.times if each not in acting]


def with_day_and_clock_joined(clause: Clause) -> Clause:
    """ "Keep 12:30-13:30 free today" names one time in two places."""
    times = acting_times(clause)
    days = [each for each in times if each.kind == "date" and not (each.until or each.doubt)]
    clocks = [each for each in times if each.kind == "datetime" and not each.names_day]
    if (len(times), len(days), len(clocks)) != (2, 1, 1) or days[0].role != "at":
        return clause
    words = f"{clause.words_of(days[0])} {clause.words_of(clocks[0])}"
    whole = read_whole(words, clause.context.now, clause.context.workdays)
    if whole is None or whole.kind != "datetime" or whole.doubt:
        return clause
    return clause.merging(days[0], clocks[0], whole)


def with_names_spelled(clause: Clause) -> Clause:
    """A naming time belongs in the title, if another time says when."""
    for phrase in naming_times(clause):
        clause = clause.spelled_out(phrase)
    return clause
