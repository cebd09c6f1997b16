"""What the owner's colleagues do in Feishu."""

from datetime import timedelta
from typing import Any

from evals.month.owner import Owner
from testkit.standins.feishu.wire import OWNER


class Colleagues:
    def __init__(self, owner: Owner) -> None:
        self.owner, self.feishu = owner, owner.world.feishu
        self._ids = list(owner.world.colleagues.values())
        self._review: dict[str, Any] | None = None

    def meet(self, title: str, days: int, hour: int, *, is_owners: bool = False) -> dict[str, Any]:
        start = (self.owner.now + timedelta(days=days)).replace(hour=hour, minute=0, second=0)
        end = start + timedelta(minutes=self.owner.random.choice([30, 60]))
        by, answer = (OWNER, "accept") if is_owners else (self._ids[0], "needs_action")
        with self.feishu.lock:
            event = self.feishu.calendar.meet(title, start, end, answer, by=by, guests=self._ids)
        self.owner.world.meetings.append(event)
        return event

    def call_review(self) -> None:
        self._review = self.meet(f"Review of {self.owner.new_name()}", 1, 16)

    def change_review(self, *, is_off: bool) -> None:
        """Its organiser cancels it, or moves it by an hour."""
        review, self._review = self._review, None
        if not review:
            return
        with self.feishu.lock:
            if is_off:
                review["status"] = "cancelled"
            else:
                for edge in ("start_time", "end_time"):
                    review[edge] = {"timestamp": str(int(review[edge]["timestamp"]) + 3600)}
            self.feishu.calendar.announce(review)

    def give_task(self, title: str) -> None:
        with self.feishu.lock:
            self.feishu.tasks.give(title, self._ids[0], self.owner.now + timedelta(days=5))

    def deliver(self) -> None:
        """They finish what they were given, and one of them tells the assistant so."""
        with self.feishu.lock:
            for task in self.feishu.tasks.all.values():
                if task["creator"]["id"] == OWNER and task["status"] == "todo":
                    self.feishu.tasks.finish(task)
            self.feishu.messages.write("approve", sender=self._ids[0])
