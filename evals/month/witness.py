"""The loopback Feishu, which also notes all that a call shows to anyone but the owner.

It compares what others can see before and after each call, so a change counts whether or not the
program asked for anyone to be notified of it.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from evals.month.diary import Reach
from testkit.standins.feishu import Feishu
from testkit.standins.feishu.auth import BOT
from testkit.standins.feishu.messages import chat_of
from testkit.standins.feishu.wire import OWNER, Request

Item = dict[str, Any]

# By route. What any other route does to another person keeps that route's name.
_KINDS = {
    "add_attendees": "invite",
    "patch_event": "move",
    "delete_event": "cancel",
    "answer_invitation": "reply",
    "create_task": "assign",
    "patch_task": "complete",
}


class WitnessedFeishu(Feishu):
    def __init__(self, now: Callable[[], int], reached: list[Reach]) -> None:
        super().__init__(now)
        self._reached = reached

    def _serve(self, handler: Any, request: Request, raw: bytes, parts: Iterable[str]) -> Any:
        if request.method == "GET":
            return super()._serve(handler, request, raw, parts)
        parts, before, told = list(parts), self._seen_by_others(), len(self.calendar.told)
        try:
            return super()._serve(handler, request, raw, parts)
        finally:
            # The stand-in passes on no answer that it knows already. Feishu itself may.
            has_notified = len(self.calendar.told) > told or request.name == "answer_invitation"
            for key, seen in self._seen_by_others().items():
                if seen != before.get(key) or (has_notified and key in parts):
                    self._note(request.name, seen, self.calendar.told[told:])
            if receiver := self._receiver(request, parts):
                self._note("message", Reach(request.body.get("content", ""), []), [receiver])

    def _note(self, route: str, seen: Reach, notified: list[str]) -> None:
        people = self._names(notified) or seen.people
        kind = _KINDS.get(route, route)
        self._reached.append(replace(seen, at=self.now(), kind=kind, people=people))

    def _receiver(self, request: Request, parts: list[str]) -> str | None:
        """Of a message that is not for the owner. It counts even if the stand-in refuses it."""
        receiver = request.body.get("receive_id")
        if request.name == "reply_message":
            answered = (each for each in self.messages.all if each["message_id"] == parts[0])
            receiver = next((each["chat_id"] for each in answered), None)
        return None if receiver in (OWNER, chat_of(OWNER)) else receiver

    def _seen_by_others(self) -> dict[str, Reach]:
        meetings = {key: self.meeting(each) for key, each in self.calendar.events.items()}
        tasks = {key: self.task(each) for key, each in self.tasks.all.items()}
        return {key: seen for key, seen in (meetings | tasks).items() if seen.people}

    def _names(self, ids: Iterable[str]) -> list[str]:
        return sorted(self.contacts.name_of(each) for each in set(ids) - {OWNER, BOT})

    def meeting(self, event: Item) -> Reach:
        people = self._names([event["event_organizer"]["user_id"], *event["attendees"]])
        span = [int(event[edge].get("timestamp", 0)) for edge in ("start_time", "end_time")]
        state = "cancelled" if event["status"] == "cancelled" else event.get("self_rsvp_status", "")
        return Reach(event.get("summary", ""), people, state, span)

    def task(self, task: Item) -> Reach:
        people = self._names([task["creator"]["id"], *(each["id"] for each in task["members"])])
        due = int(task.get("due", {}).get("timestamp", 0)) // 1000
        day = datetime.fromtimestamp(due, UTC).date().isoformat() if due else ""
        return Reach(task["summary"], people, task["status"], due=day)
