"""`pea serve`."""

import logging
import signal
import sys

from filelock import FileLock, Timeout

from pea.core.errors import PeaError
from pea.core.messages import message
from pea.render.text import renderer
from pea.store.desk import Desk
from pea.store.operations import Answer, Procedure


class Serve(Procedure):
    """Stay running: answer your messages and clicks in Feishu, and keep the clock. Ctrl-C stops.

    Example: pea serve
    """

    def run(self, desk: Desk) -> Answer:
        lock = FileLock(desk.home / "serve.lock", timeout=0)
        try:
            lock.acquire()
        except Timeout:
            raise PeaError("serve.already_serving", home=desk.home) from None
        try:
            _serve(desk)
        finally:
            lock.release()
        return Answer({"stopped": True}, message("serve.stopped"))


def _serve(desk: Desk) -> None:
    # This brings in the SDK, which takes seconds, and must do so before any thread starts.
    from pea.features.feishu.bot.server import Server, app_of

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("pea").setLevel(logging.INFO)
    started = message("serve.started" if app_of(desk) else "serve.started_without_chat")
    print(renderer(desk).body(started), file=sys.stderr, flush=True)
    server = Server(desk.home, desk.clock)
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: server.stopping.set())
    with server:
        while not server.stopping.wait(1):
            pass
