"""The times of day of a repeat that comes more than once in a day."""

from datetime import timedelta

from pea.core.repeats import SHORTEST_STEP_MINUTES
from pea.language.when import lengths
from pea.language.when.clocks import clock_readings, range_readings
from pea.language.when.day_parts import HOURS
from pea.language.when.parser import Fields
from pea.language.when.reading import UnsureError

DAY = timedelta(days=1)


def step_of(fields: Fields) -> timedelta:
    minutes = lengths.in_minutes(lengths.amounts(fields["step"]))
    if not SHORTEST_STEP_MINUTES <= minutes < 24 * 60:
        raise UnsureError
    return timedelta(minutes=minutes)


def several_times(fields: Fields) -> list[timedelta]:
    """Each as time since midnight. Empty if the words name one time or none."""
    if "step" in fields and fields.keys() & {"last", "part"}:
        return _stepped(fields)
    if "twice" in fields:
        morning = min(clock_readings(fields))
        return [morning, morning + DAY / 2]
    if "also" not in fields:
        return []
    times = [clock_readings(fields)[0]]
    for each in fields["also"]:
        # 下午2点和4点 says "afternoon" once.
        readings = clock_readings(each)
        times.append(min((at for at in readings if at > times[-1]), default=readings[0]))
    return times


def _stepped(fields: Fields) -> list[timedelta]:
    step = step_of(fields)
    if "last" in fields:
        starts, length = range_readings(fields)
        start = starts[0]
    else:
        opens, closes = HOURS[fields["part"]]
        start, length = timedelta(hours=opens), timedelta(hours=closes - opens)
    if step > length:
        raise UnsureError
    return [start + step * count for count in range(length // step + 1)]
