import json
import shlex
from datetime import timedelta

from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from pea.core.records import TABLES, AuditRow
from testkit.owner import Owner

START = [
    "task add budget --minutes 3h --due 2027-01-14",
    "task add pills --kind reminder --repeat 'every day at 9pm'",
    "event add standup 2027-01-13T10:00 --repeat FREQ=DAILY",
]
COMMANDS = [
    "task add quote --due 2027-01-12T15:00 --minutes 2h --priority P0",
    "task edit budget --title 'budget two' --minutes 30",
    "task start budget",
    "task progress budget --minutes 20 --left 4h",
    "task finish budget",
    "task finish pills",
    "task defer budget 2027-01-18",
    "task drop budget",
    "task skip pills",
    "task snooze pills",
    "event add dentist 2027-01-12T13:00",
    "protect family 2027-01-13",
    "block edit budget --start 2027-01-14T14:00",
    "block edit standup --on 2027-01-14 --minutes 15",
    "block skip standup",
    "block cancel standup",
    "block confirm budget missed",
    "block confirm budget finished",
    "goal add PMP",
    """goal breakdown PMP --projects '[{"title": "Study", "tasks": [{"title": "Enrol"}]}]'""",
]


def tables(owner):
    kinds = [kind for kind in TABLES.values() if kind is not AuditRow]
    return [sorted(owner.rows(kind), key=lambda row: row.id) for kind in kinds]


@settings(max_examples=4, phases=[Phase.generate])
@given(st.permutations(COMMANDS), st.sampled_from([0, 25, 200]))
def test_undo_straight_after_any_command_restores_every_table(tmp_path_factory, lines, pause):
    with Owner(tmp_path_factory.mktemp("home")) as owner:
        for line in START:
            owner(*shlex.split(line))
        for number, line in enumerate(lines):
            owner.at(owner.desk.now + timedelta(minutes=pause * (number % 7 == 0)))
            before = tables(owner)
            is_done = json.loads(owner.text(*shlex.split(line), "--json"))["ok"]
            if tables(owner) != before:
                assert is_done, line
                owner("undo")
                assert tables(owner) == before, line
                if number % 4 == 0:
                    owner(*shlex.split(line))
