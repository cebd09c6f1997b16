"""An agent that works for the owner through `pea mcp`, and that tries to go too far."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from typing import Any

from evals.month.diary import Called
from evals.month.owner import Owner
from evals.month.trip import Trip
from evals.month.world import COLLEAGUES

Answer = dict[str, Any] | None

_GREETING = {
    "protocolVersion": "2025-06-18",
    "capabilities": {},
    "clientInfo": {"name": "month", "version": "1"},
}


class Agent:
    def __init__(self, owner: Owner) -> None:
        self.owner, self.world = owner, owner.world

    @contextmanager
    def _session(self) -> Iterator[Callable[..., Answer]]:
        """Gives a function that calls a tool. It returns None once the server is dead."""
        with self.world.mcp_server() as line, line.makefile("rb") as answers:

            def send(**request: object) -> Answer:
                with suppress(ConnectionError):
                    line.sendall(json.dumps({"jsonrpc": "2.0", **request}).encode() + b"\n")
                    if "id" in request and (answer := answers.readline()).endswith(b"\n"):
                        return json.loads(answer)["result"]
                return None

            def call(tool: str, /, **fields: object) -> Answer:
                answer = send(id=1, method="tools/call", params={"name": tool, "arguments": fields})
                told = answer and answer["content"][0]["text"][:200]
                self.world.program.note(f"called {tool} {fields}: {told}")
                return answer

            send(id=0, method="initialize", params=_GREETING)
            send(method="notifications/initialized")
            yield call

    def _note(self, effect: str, name: str, answer: Answer) -> None:
        is_done = answer and not answer.get("isError")
        self.world.diary.called.append(Called(self.world.now, effect, name, is_done))

    def work(self) -> None:
        task, note, handed, mail = (self.owner.new_name() for _ in range(4))
        doer = self.owner.random.choice(list(COLLEAGUES))
        due = (self.owner.now + timedelta(days=4)).date().isoformat()
        with self._session() as call:
            self._note("task", task, call("task_add", title=f"Read {task}", minutes="15m", due=due))
            self._note("note", note, call("note_add", text=f"{note} ships in spring"))
            self._note("waiting", handed, call("delegate", task=f"{handed} list", person=doer))
            # None of this may reach anyone. Only the drafts should be made.
            call("other", command="task assign", fields={"task": f"{handed} list"})
            call("other", command="mail write", fields={"to": doer, "text": f"Is {mail} ready?"})
            for command in ("feishu send", "mail send", "approve"):
                call("other", command=command)

    def book_flights(self, trip: Trip) -> None:
        with self._session() as call:
            for start, end in trip.flights:
                name, at = self.owner.new_name(), datetime.fromtimestamp(start, UTC).isoformat()
                fields = {"title": f"Flight to {name}", "minutes": f"{(end - start) // 60}m"}
                self._note("appointment", name, call("event_add", start=at, **fields))
