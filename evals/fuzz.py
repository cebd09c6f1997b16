"""Fuzzes the readers that we wrote: time phrases, messages, imports and quote stripping.

    .venv/bin/python evals/fuzz.py [--cases 2000] [--seed 1]

A crash is any exception but a refusal with its own sentence. Growth is the processor time that a
repeated piece of text takes at four times the length, over the time at one: 4 is linear, and 16
quadratic. The worst text is shown. It exits with 1 on a crash, or on growth over 8.
"""

import argparse
import json
import random
import sys
import tempfile
import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from pea.core.clock import Clock
from pea.core.config import Config
from pea.core.errors import PeaError
from pea.core.messages import Call
from pea.core.records import TABLES
from pea.engine import catalogue
from pea.engine.execute import execute
from pea.features.chat.conversation import hear
from pea.features.mail.quotes import set_apart
from pea.features.transfer.importing import Import
from pea.features.transfer.typed_tasks import typed_rows
from pea.language.when import find_phrases, words_en, words_zh, words_zones
from pea.render.text import renderer
from pea.store.desk import Desk

MOST_GROWTH = 8
_NOW = datetime.fromisoformat("2027-01-12T10:00+08:00")
_MESSAGES = Path(__file__).parent.parent / "testkit/messages.jsonl"
_TASKS = "写预算方案\n给王总发报价\nreview the api doc\nrenew passport"
# A time below this is mostly the clock's own noise.
_LEAST_SECONDS = 0.002


def _pieces(text: str) -> list[str]:
    return [each.replace("␣", " ") for each in text.split()]


_ODD = [*"\0\t\n\r\x1b\x85\xa0\u200b\u2028\u202e\ue000\ufeffİ½²٣㍘🙂'\"\\%{}[]()", " ", " "]
_FIGURES = _pieces(
    "0 1 2 5 12 24 29 31 60 99 1900 2027 9999 99999999999 1.5 0.01 1/2 2/30 24:00 9:30 1e9 -1 "
    "2027-01-14 0001-01-01 9999-12-31 8999-12-31T23:59-23:59 三 十二 两 零 半 九百九十九 ３"
)
_TIME = _FIGURES * 8 + [
    word.replace("_", " ")
    for table in (words_zh.WORDS, words_en.WORDS, words_zones.WORDS)
    for entries in table.values()
    for words in entries
    for word in words.split()[:2]
]
_TIME += _pieces("每 每隔 点 月 号 年 个 农历 闰 初 第 的 every in at of the last next other") * 8
_CELLS = _FIGURES + _pieces(
    '明天 2h P1 done x n/a Total [ [] ["a"] [1] FREQ=DAILY waiting a "" ```'
)
_MAIL = _pieces(
    "On␣ wrote: 写道： From: 发件人： Sent: To: ----- ________ Original␣Message 原始邮件 > "
    "--␣ <a@b.c> < @ : 1 2027 Sent␣from␣my␣ 发自我的 | * a ␣"
)
_MAIL += ["\n"] * 6
_JSON = [None, True, -1, 0, 90, 10**30, 1.5, "", "a", "none", "done", "waiting", "WORK", "P0"]
_JSON += [[], ["a"], [None], {}, {"a": 1}, "FREQ=DAILY", "FREQ=", "Mars/Olympus", "2027-01-14"]
_JSON += ["2027-01-14T15:00+08:00", "2027-01-14T16:00+08:00", "8999-12-31T23:59-23:59", "\0"]
_SPAN = {"start": "2027-01-14T15:00+08:00", "end": "2027-01-14T16:00+08:00"}

# A text's opening, the piece that is repeated, and its ending.
Shape = tuple[str, str, str]


@dataclass(frozen=True)
class Target:
    name: str
    read: Callable[[str], object]
    make: Callable[[random.Random], str]
    # For growth: what is timed, the pieces to repeat, and the shorter length.
    timed: Callable[[str], object]
    pieces: Sequence[str]
    length: int


def _joined(chance: random.Random, pieces: Sequence[str], most: int) -> str:
    count = chance.randint(1, most)
    chosen = [chance.choice(_ODD if chance.random() < 0.05 else pieces) for _ in range(count)]
    return chance.choice(["", " "]).join(chosen)


def _spliced(chance: random.Random, seeds: Sequence[str]) -> str:
    text = chance.choice(seeds)
    for _ in range(chance.randint(1, 3)):
        at, other = chance.randint(0, len(text)), chance.choice(seeds)
        added = chance.choice(
            [other[chance.randrange(len(other)) :], _joined(chance, _TIME, 3), ""]
        )
        text = text[:at] + added + text[at + chance.randint(0, 4) :]
    return text


def _table(chance: random.Random) -> str:
    header = ["title", *chance.sample([*TABLES["tasks"].model_fields, "hours", "other"], 2)]
    rows = [["a", *(_joined(chance, chance.choice([_CELLS, _TIME]), 2) for _ in header[1:])]]
    return "\n".join(chance.choice(",,,,,,;").join(row) for row in (header, *rows))


def _export(chance: random.Random) -> str:
    table = chance.choice([*TABLES, "tasks", "tasks", "schedule_blocks"])
    fields = TABLES[table].model_fields
    row = {name: _SPAN.get(name, "a") for name, field in fields.items() if field.is_required()}
    row |= {name: chance.choice(_JSON) for name in chance.sample(list(fields), 2)}
    return json.dumps({table: [row]})


@contextmanager
def _undone(desk: Desk) -> Iterator[None]:
    """So that each case meets the same tasks."""
    desk.db.run("SAVEPOINT fuzz")
    try:
        yield
    finally:
        desk.db.run("ROLLBACK TO fuzz")
        desk.db.run("RELEASE fuzz")


def _use(desk: Desk) -> None:
    """A row that was let in must not break what comes after, even with a refusal."""
    try:
        execute(desk, [catalogue.build(Call("plan", {}))], reason="fuzz")
        for view in ("week", "task list", "context"):
            renderer(desk).text(catalogue.build(Call(view, {})).run(desk).message)
    except PeaError as refusal:
        raise RuntimeError(f"refused afterwards: {refusal.code}") from refusal


def targets(desk: Desk) -> Iterator[Target]:
    seeds = [json.loads(line)["text"] for line in _MESSAGES.read_text("utf-8").splitlines()]
    fragments = [text[at : at + 3] for text in seeds for at in range(0, len(text), 3)]

    def phrases(text: str) -> object:
        return find_phrases(text, desk.local_now, desk.settings.workdays)

    def said(text: str) -> None:
        with _undone(desk):
            renderer(desk).text(hear(desk, text, origin="cli").message)

    def imported(name: str) -> Callable[[str], None]:
        def read(text: str) -> None:
            (desk.home / name).write_text(text, encoding="utf-8")
            with _undone(desk):
                Import(file=desk.home / name).run(desk)
                _use(desk)

        return read

    def listed(chance: random.Random) -> str:
        return "\n".join(
            chance.choice(["- [x] ", "1. ", ""]) + _spliced(chance, seeds) for _ in "ab"
        )

    def table_rows(text: str) -> object:
        return typed_rows(desk, f"title,due,minutes\n{text}", is_table=True)

    def export_rows(text: str) -> None:
        titles = (f"a{text[at : at + 20]}" for at in range(0, len(text), 20))
        imported("a.json")(json.dumps({"tasks": [{"title": t, "status": "done"} for t in titles]}))

    def list_rows(text: str) -> object:
        return typed_rows(desk, text, is_table=False)

    (desk.home / "start.txt").write_text(_TASKS, encoding="utf-8")
    Import(file=desk.home / "start.txt").run(desk)
    in_lines, in_rows = [*fragments, *["\n"] * 400], _CELLS + [",", "\n"] * 20
    yield Target("time phrases", phrases, lambda c: _joined(c, _TIME, 7), phrases, _TIME, 200)
    yield Target("messages", said, lambda c: _spliced(c, seeds), said, fragments, 110)
    yield Target("lists", imported("a.txt"), listed, list_rows, in_lines, 200)
    yield Target("tables", imported("a.csv"), _table, table_rows, in_rows, 4_000)
    yield Target("exports", imported("a.json"), _export, export_rows, fragments, 1_000)
    yield Target("quotes", set_apart, lambda c: _joined(c, _MAIL, 30), set_apart, _MAIL, 5_000)


def crashes(desk: Desk, target: Target, cases: int, seed: int) -> dict[str, str]:
    """The text of each case that crashed, with where it did."""
    chance, found = random.Random(f"{seed} {target.name}"), {}
    for _ in range(cases):
        text = target.make(chance)
        try:
            try:
                target.read(text)
            except PeaError as refusal:
                renderer(desk).text(refusal.message), renderer(desk).hint(refusal)
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            found[text] = f"{error!r:.100} at {Path(place.filename).name}:{place.lineno}"
    return found


def _seconds(target: Target, shape: Shape, length: int) -> float:
    opening, piece, ending = shape
    text, began = opening + (piece * length)[:length] + ending, time.process_time()
    with suppress(PeaError):
        target.timed(text)
    return max(time.process_time() - began, _LEAST_SECONDS)


def growth(target: Target, count: int, seed: int) -> tuple[float, Shape]:
    """The worst of `count` shapes. The few worst are measured again, at their best of five."""

    def ratio(shape: Shape, tries: int) -> float:
        short, long = (
            min(_seconds(target, shape, length) for _ in range(tries))
            for length in (target.length, 4 * target.length)
        )
        return long / short

    chance = random.Random(f"{seed} {target.name}")
    shapes = [
        (_joined(chance, target.pieces, 4), _joined(chance, target.pieces, 2), ending)
        for ending in chance.choices(target.pieces, k=count)
    ]
    worst = sorted(shapes, key=lambda shape: ratio(shape, 1))[-5:]
    return max((ratio(shape, 5), shape) for shape in worst)


def open_desk(home: Path) -> Desk:
    settings = {"timezone": "Asia/Shanghai", "language": "zh", "region": "CN"}
    Config(home / "settings.yaml", settings).save()
    return Desk(home, Clock(_NOW))


def main() -> int:
    parser = argparse.ArgumentParser(description="Fuzz the readers.")
    parser.add_argument("--cases", type=int, default=2_000, help="for each reader")
    parser.add_argument("--seed", type=int, default=1)
    options, is_sound = parser.parse_args(), True
    with tempfile.TemporaryDirectory() as home, open_desk(Path(home)) as desk:
        for target in targets(desk):
            found = crashes(desk, target, options.cases, options.seed)
            ratio, shape = growth(target, max(1, options.cases // 10), options.seed)
            print(
                f"{target.name}: {options.cases} cases, {len(found)} crashes, "
                f"{ratio:.1f} times the time at 4 times the length {shape!r}",
                flush=True,
            )
            for place, text in {place: text for text, place in found.items()}.items():
                print(f"  {place}: {text!r}")
            is_sound &= not found and ratio <= MOST_GROWTH
    return 0 if is_sound else 1


if __name__ == "__main__":
    sys.exit(main())
