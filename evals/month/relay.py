"""The network between the program and a mail server, which can be down or cut."""

import select
import socket
import threading
from contextlib import suppress


class Relay:
    def __init__(self, port: int) -> None:
        self._target = port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.address = f"127.0.0.1:{self._listener.getsockname()[1]}"
        # Each connection is cut after this many answers from the server. With 0 it is an outage.
        self.cut_after: int | None = None
        self.cuts = 0
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self) -> None:
        while True:
            client, _ = self._listener.accept()
            threading.Thread(target=self._carry, args=[client], daemon=True).start()

    def _carry(self, client: socket.socket) -> None:
        server, answers = socket.create_connection(("127.0.0.1", self._target)), 0
        with client, server, suppress(ConnectionError):
            for end in (client, server):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while True:
                for source in select.select([client, server], [], [])[0]:
                    if not (data := source.recv(65_536)):
                        return
                    answers += source is server
                    if self.cut_after is not None and answers > self.cut_after:
                        self.cuts += 1
                        return
                    (client if source is server else server).sendall(data)
