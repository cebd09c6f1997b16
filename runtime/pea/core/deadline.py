"""Runs probes side by side, and gives up on those that fail or hang."""

import logging
import threading
import time
from collections.abc import Callable, Mapping
from typing import TypeVar

T = TypeVar("T")


def gather(probes: Mapping[str, Callable[[], T]], seconds: float) -> dict[str, T]:
    """The results that came in time."""
    results: dict[str, T] = {}

    def take(name: str) -> None:
        try:
            results[name] = probes[name]()
        except Exception as error:  # Whatever the cause, the answer is "unknown".
            logging.getLogger("pea").debug("%s cannot be read: %r", name, error)

    # Not a pool, whose threads would keep the process alive while a probe hangs.
    threads = [threading.Thread(target=take, args=(name,), daemon=True) for name in probes]
    deadline = time.monotonic() + seconds
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join(max(0, deadline - time.monotonic()))
    return {name: results[name] for name in probes if name in results}
