"""`pea chat`."""

import logging
import sqlite3
import sys
import threading
from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile

from pea.core import limits
from pea.core.errors import PeaError
from pea.core.messages import message
from pea.engine import catalogue
from pea.engine.tick import print_now, tick
from pea.features.chat.conversation import hear
from pea.features.chat.perform import refusal
from pea.render.text import renderer
from pea.store.desk import Desk
from pea.store.inbox import Origin
from pea.store.operations import Answer, Procedure

_PROMPT = "> "
_FAREWELLS = ("exit", "quit", "/exit", "/quit", "退出")
_LINE_BYTES = 5 * limits.MESSAGE_CHARACTERS
_QUICK_SECONDS = 1.0
_SLOW_SECONDS = 20.0
_PARTING_SECONDS = 2.0


class Chat(Procedure):
    """Talk in the terminal, where reminders also appear. Piped input is answered line by line.

    Example: pea chat
    """

    def run(self, desk: Desk) -> Answer:
        if sys.stdin.isatty():
            return Answer({"messages": _converse(desk)})
        count = _answer_each(desk, takewhile(_is_not_farewell, _piped_lines()), "cli")
        tick(desk, slow=False, show=print_now)
        return Answer({"messages": count})


def _converse(desk: Desk) -> int:
    with suppress(ImportError):
        import readline  # noqa: F401  Importing it gives `input` editing and history.
    print(renderer(desk).text(message("chat.welcome")))
    stop = threading.Event()
    # Three threads, so that neither a model turn nor a slow job stands before a reminder.
    tickers = [
        threading.Thread(target=_keep_ticking, args=(desk, stop, slow), daemon=True)
        for slow in (False, True)
    ]
    for ticker in tickers:
        ticker.start()
    try:
        return _answer_each(desk, _typed_lines(), "chat")
    finally:
        stop.set()
        for ticker in tickers:
            ticker.join(_PARTING_SECONDS)


def _is_not_farewell(line: str) -> bool:
    return line.strip().lower() not in _FAREWELLS


def _piped_lines() -> Iterator[str]:
    """Of a line past the limit, only enough is held to have it refused."""
    while line := sys.stdin.buffer.readline(_LINE_BYTES):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = sys.stdin.buffer.readline(_LINE_BYTES)
        yield line.decode("utf-8-sig", errors="replace")


def _typed_lines() -> Iterator[str]:
    with suppress(EOFError, KeyboardInterrupt):
        while _is_not_farewell(line := input(_PROMPT)):
            yield line
    print()


def _answer_each(desk: Desk, lines: Iterator[str], origin: Origin) -> int:
    count = 0
    for line in filter(None, map(str.strip, lines)):
        try:
            said = hear(desk, line, origin=origin).message
        except PeaError as error:
            said = refusal(error)
        except sqlite3.OperationalError as error:
            said = refusal(PeaError("errors.store_failed", problem=str(error)))
        print(renderer(desk).text(said), flush=True)
        count += 1
    return count


def _keep_ticking(owners_desk: Desk, stop: threading.Event, slow: bool) -> None:
    names = [job.name for job in catalogue.jobs() if job.slow == slow]
    with Desk(owners_desk.home, owners_desk.clock) as desk:
        while not stop.is_set():
            pause = _SLOW_SECONDS if slow else _QUICK_SECONDS
            try:
                tick(desk, names, show=_interrupt)
            except Exception as error:  # Reminders must outlive a settings file caught mid-edit.
                logging.getLogger("pea").error("tick failed: %r", error)
                pause = _SLOW_SECONDS
            stop.wait(pause)


def _interrupt(text: str) -> None:
    """Print above the line that is being typed, and put that line back."""
    readline = sys.modules.get("readline")
    typed = readline.get_line_buffer() if readline else ""
    print(f"\r\x1b[K\a{text}\n{_PROMPT}{'' if typed.endswith(chr(10)) else typed}", end="")
    sys.stdout.flush()
