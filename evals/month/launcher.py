"""The process from which each `pea` is forked. Only this file runs on the program's side.

Importing the SDKs takes seconds, and a month starts the program hundreds of times, so they are
imported once. Each child runs the installed `pea` script, on the simulation's clock.
"""

import gc
import importlib
import io
import json
import os
import runpy
import socket
import sys
import threading
import time
import traceback
from collections import Counter
from datetime import UTC, datetime
from pathlib import Path

_SLOW_TO_IMPORT = (
    "pea.cli.run",
    "pea.features.feishu.bot.server",
    "pea.features.llm.client",
    "pea.features.chat.model_turn",
    "pea.features.mail.polling",
)
_LONGEST_REST_SECONDS = 0.05
# The socket's threads wait on the network, and so never rest.
_ALWAYS_BUSY = ("MainThread", "_listen", "asyncio_")


def use_clock(path: Path) -> None:
    from pea.core.clock import Clock

    Clock.real_now = lambda _: datetime.fromtimestamp(int(path.read_bytes()), UTC)


def stop_the_click_timer() -> None:
    """The clock stands still during a click, so a busy machine does not make it a slow one."""
    from pea.features.feishu.bot import listener

    listener._CLICK_SECONDS = 120


def shorten_rests() -> Counter[threading.Thread]:
    """`pea serve` rests a second between rounds. Returns a live count of each thread's rests."""
    rests: Counter[threading.Thread] = Counter()
    wait = threading.Event.wait

    def rest(event: threading.Event, timeout: float | None = None) -> bool:
        if timeout is None:
            return wait(event)
        rests[threading.current_thread()] += 1
        return wait(event, min(timeout, _LONGEST_REST_SECONDS))

    threading.Event.wait = rest
    return rests


def report_idleness(control: socket.socket, rests: Counter[threading.Thread]) -> None:
    """Answer each byte once every job has ended and every thread has made a whole new round."""

    def working() -> list[threading.Thread]:
        others = set(threading.enumerate()) - {threading.current_thread()}
        return [each for each in others if not each.name.startswith(_ALWAYS_BUSY)]

    while control.recv(1):
        while not rests:
            time.sleep(0.01)
        # One thread's round can leave work for another's.
        for rounds in (2, 1):
            before = dict(rests)
            while any(rests[each] < before.get(each, 0) + rounds for each in working()):
                time.sleep(0.01)
        control.send(b".")
    os._exit(1)  # The simulation is gone.


def wait_for_change(path: Path, control: socket.socket) -> None:
    """Ticks that are to overlap start at the same instant: when the clock next moves."""
    before = path.read_bytes()
    control.send(b".")
    deadline = time.monotonic() + 60
    while path.read_bytes() == before and time.monotonic() < deadline:
        time.sleep(0.002)


def become_pea(script: str, clock: Path, order: dict, control: socket.socket) -> None:
    sys.stdin = io.StringIO(order["typed"])
    if order["words"] == ["serve"]:
        threading.Thread(
            target=report_idleness, args=[control, shorten_rests()], daemon=True
        ).start()
    elif order["words"] == ["tick"]:
        wait_for_change(clock, control)
    sys.argv = [script, *order["words"]]
    runpy.run_path(script, run_name="__main__")


def main(script: str, clock: str, descriptor: str) -> None:
    orders = socket.socket(fileno=int(descriptor))
    for name in _SLOW_TO_IMPORT:
        importlib.import_module(name)
    use_clock(Path(clock))
    stop_the_click_timer()
    gc.freeze()
    while True:
        order, descriptors, *_ = socket.recv_fds(orders, 65_536, 1)
        if not order:
            return
        (control,) = descriptors
        # No child is reaped before the end, so its id never comes to mean another process.
        if child := os.fork():
            os.close(control)
            orders.send(str(child).encode())
            continue
        orders.close()
        line = socket.socket(fileno=control)
        try:
            become_pea(script, Path(clock), json.loads(order), line)
        except SystemExit as end:
            sys.stdout.flush()
            line.send(b"!" if end.code else b"0")
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(0)


if __name__ == "__main__":
    main(*sys.argv[1:])
