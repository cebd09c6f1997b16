"""The process from which each `pea` is forked. Only this file runs on the program's side.

Importing the SDKs takes seconds, and a month starts the program hundreds of times, so they are
imported once. Each child runs the installed `pea` script, on the simulation's clock.
"""

import gc
import importlib
import io
import json
import os
import pkgutil
import re
import runpy
import socket
import sys
import threading
import time
import traceback
from collections import Counter
from datetime import UTC, datetime
from pathlib import Path

from pydantic import BaseModel

_LONGEST_REST_SECONDS = 0.05
# The socket's threads wait on the network, and so never rest.
_ALWAYS_BUSY = ("MainThread", "_listen", "asyncio_")


def load_everything() -> None:
    """Also each model's validator, which a process would build when it first needs it."""
    import pea

    for module in pkgutil.walk_packages(pea.__path__, "pea."):
        if not module.name.endswith("__main__"):
            importlib.import_module(module.name)
    models = BaseModel.__subclasses__()
    for model in models:
        models += model.__subclasses__()
        if model.__module__.startswith("pea."):
            model.model_rebuild()


def use_clock(path: Path) -> None:
    from pea.core.clock import Clock

    Clock.real_now = lambda _: datetime.fromtimestamp(int(path.read_bytes()), UTC)


def stop_the_click_timer() -> None:
    """The clock stands still during a click, so a busy machine does not make it a slow one."""
    # Its folder differs from release to release.
    (name,) = (each for each in sys.modules if re.fullmatch(r"pea\..*\.listener", each))
    sys.modules[name]._CLICK_SECONDS = 120


class Rests:
    """`pea serve` rests a second between rounds. Here it rests less, and can be roused."""

    def __init__(self) -> None:
        self.counts: Counter[threading.Thread] = Counter()
        self._waiting_for: dict[threading.Thread, threading.Event] = {}
        wait = threading.Event.wait

        def rest(event: threading.Event, timeout: float | None = None) -> bool:
            if timeout is None:
                return wait(event)
            thread = threading.current_thread()
            self.counts[thread] += 1
            self._waiting_for[thread] = event
            wait(event, min(timeout, _LONGEST_REST_SECONDS))
            del self._waiting_for[thread]
            return event.is_set()

        threading.Event.wait = rest

    def rouse(self, thread: threading.Thread) -> None:
        """As if its time were up. The event stays unset."""
        if event := self._waiting_for.get(thread):
            with event._cond:
                event._cond.notify_all()


def report_idleness(control: socket.socket, rests: Rests) -> None:
    """Answer each byte once every job has ended and every thread has made a whole new round."""

    def short_of(wanted: Counter[threading.Thread], rounds: int) -> list[threading.Thread]:
        others = set(threading.enumerate()) - {threading.current_thread()}
        working = (each for each in others if not each.name.startswith(_ALWAYS_BUSY))
        return [each for each in working if rests.counts[each] < wanted[each] + rounds]

    launcher = os.getppid()
    while control.recv(1):
        while not rests.counts:
            time.sleep(0.01)
        # One thread's round can leave work for another's.
        for rounds in (2, 1, 1):
            before = Counter(dict(rests.counts))
            while behind := short_of(before, rounds):
                for thread in behind:
                    rests.rouse(thread)
                time.sleep(0.003)
                if os.getppid() != launcher:
                    os._exit(1)  # The simulation was stopped in the middle of a moment.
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
        threading.Thread(target=report_idleness, args=[control, Rests()], daemon=True).start()
    elif order["words"] == ["mcp"]:
        for descriptor in (0, 1):
            os.dup2(control.fileno(), descriptor)
        sys.stdin = sys.__stdin__
    elif order["words"] == ["tick"]:
        wait_for_change(clock, control)
    sys.argv = [script, *order["words"]]
    runpy.run_path(script, run_name="__main__")


def main(script: str, clock: str, descriptor: str) -> None:
    orders = socket.socket(fileno=int(descriptor))
    load_everything()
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
