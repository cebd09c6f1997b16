"""Input past a stated limit is refused by a real process that has little memory and time."""

import json
import resource
import sys

import pytest

from pea.core.records import Block, Task

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces RLIMIT_AS")

MEMORY_BYTES = 400_000_000
# A guard against a runaway, far above what any refusal takes.
PROCESSOR_SECONDS = 20
HUGE = MEMORY_BYTES + 1


def capped():
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    resource.setrlimit(resource.RLIMIT_CPU, (PROCESSOR_SECONDS, PROCESSOR_SECONDS))


def run(owner, *words, **options):
    process = owner.spawn(*words, "--json", preexec_fn=capped, cwd=owner.home, **options)
    printed, logged = process.communicate()
    assert printed, logged
    return json.loads(printed), logged


def write(path, opening="", piece=None, count=0, ending=""):
    """With no piece, a sparse file that is larger than the memory."""
    with path.open("w", encoding="utf-8") as file:
        file.write(opening + (piece or "") * count + ending)
        if piece is None:
            file.truncate(HUGE)
    return path


EVENT = "BEGIN:VEVENT\nDTSTART:20200113T020000Z\nDURATION:PT1H\n{}END:VEVENT\n"
MINUTELY, HOURLY = (EVENT.format(f"RRULE:FREQ={each}\n") for each in ("MINUTELY", "HOURLY"))
FOUR_HOURLY = "".join(
    HOURLY.replace("2020", "2027").replace("DUR", f"UID:{n}\nDUR") for n in "abcd"
)
BEGIN, END = "BEGIN:VCALENDAR\n", "END:VCALENDAR\n"
FILES = {
    "import bytes": ("import a.csv", (), "50 MB"),
    "table rows": ("import a.csv", ("title,done\n", "a,x\n", 12_000_000), "250000 rows"),
    "table tasks": ("import a.csv", ("title\n", "a\n", 200_000), "5000 open"),
    "table line": ("import a.csv", ("title\n", "a,", 24_000_000), "100000 characters"),
    "list tasks": ("import a.txt", ("", "周五前写完预算 2h\n", 200_000), "5000 open"),
    "list line": ("import a.txt", ("", "a", 49_000_000), "20000 characters"),
    "export rows": ("import a.json", ('{"tasks":[', "{},", 16_000_000, "{}]}"), "250000 rows"),
    "export tasks": (
        "import a.json",
        ('{"tasks":[', '{"title":"a"},', 99_999, "{}]}"),
        "5000 open",
    ),
    "calendar bytes": ("calendar add a.ics", (), "20 MB"),
    "calendar events": ("calendar add a.ics", (BEGIN, EVENT.format(""), 250_000, END), "50000"),
    "calendar ahead": ("calendar add a.ics", (BEGIN, FOUR_HOURLY, 1, END), "5000 events"),
}


@pytest.mark.parametrize(("command", "content", "limit"), FILES.values(), ids=FILES)
def test_a_file_past_a_limit_is_refused(owner, command, content, limit):
    path = write(owner.home / command.split()[-1], *content)
    assert limit in run(owner, *command.split())[0]["error"]["message"]
    assert not owner.rows(Task)
    path.unlink()


def test_an_event_that_repeats_by_the_minute_is_left_out_within_the_limits(owner):
    write(owner.home / "a.ics", BEGIN, MINUTELY, 1, END)
    answer, _ = run(owner, "calendar", "add", "a.ics")
    assert [each["too_often"] for each in answer["data"]["left_out"]] == [True]
    assert not owner.rows(Block)


@pytest.mark.parametrize(
    ("name", "command", "limit"),
    [
        ("settings.yaml", "today", "1 MB"),
        ("heartbeat.md", "heartbeat prompt show", "20000 characters"),
        ("heartbeat.md", "heartbeat prompt edit", "1 MB"),
        ("heartbeat.md", "heartbeat prompt reset", "1 MB"),
    ],
)
def test_a_file_in_the_home_past_its_limit_is_refused_and_kept(owner, name, command, limit):
    path = write(owner.home / name)
    assert limit in run(owner, *command.split())[0]["error"]["message"]
    assert path.stat().st_size == HUGE


STEPS = json.dumps([{"title": "p", "tasks": [{"title": str(n)} for n in range(5001)]}])
WORDS = {
    "message": (["say", "明" * 20_001], "20000 characters"),
    "time phrase": (["when", "明天下午3点" * 3_000], "1000 characters"),
    "time flag": (["task", "add", "a", "--due", "1 " * 50_000], "1 1 1"),
    "title": (["task", "add", "a" * 20_001], "20000 characters"),
    "watch": (["heartbeat", "watch", "a" * 20_001], "20000 characters"),
    "breakdown": (["goal", "breakdown", "g", "--projects", STEPS], "5000 open"),
}


@pytest.mark.parametrize(("words", "limit"), WORDS.values(), ids=WORDS)
def test_words_past_a_limit_are_refused(owner, words, limit):
    assert limit in run(owner, *words)[0]["error"]["message"]


def test_a_piped_line_past_the_limit_is_refused_and_the_next_is_answered(owner):
    path = write(owner.home / "typed")
    with path.open("a") as file:
        file.write("\ntodo call Ann\n")
    with path.open() as typed:
        assert "20000 characters" in run(owner, "chat", stdin=typed)[1]
    assert [task.title for task in owner.rows(Task)] == ["call Ann"]


@pytest.mark.parametrize("body", [(), ("hello there\n", 4_000_000)], ids=["limit", "memory"])
def test_a_mail_past_the_limit_or_the_memory_is_read_by_its_headers(owner, body):
    path = write(owner.home / "a.eml", "From: ann@example.com\nSubject: Photos\n\n", *body)
    (mail,) = run(owner, "mail", "read", path)[0]["data"]
    assert (mail["from_address"], mail["subject"]) == ("ann@example.com", "Photos")
    path.unlink()
