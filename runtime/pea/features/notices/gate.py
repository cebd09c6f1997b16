"""The notify gate: each notice is sent now, held, folded into the next brief, or dropped."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Literal

from pea.core.clock import end_of, start_of
from pea.features.notices import job_guard, quiet
from pea.features.notices.allowance import REGULAR_BRIEFS, spare_messages
from pea.features.notices.expiry import void_reason
from pea.features.notices.notification_rules import NotificationRules
from pea.store import outbox
from pea.store.desk import Desk
from pea.store.outbox import Queued


@dataclass(frozen=True)
class Decision:
    action: Literal["send", "hold", "fold", "drop"]
    reason: str = ""
    until: datetime | None = None


@dataclass(frozen=True)
class NoticeBatch:
    """The notices that leave in one message, the most pressing first."""

    notices: list[Queued]
    capped: bool


class Gate:
    """One pass over the notices that are due. Use it inside a transaction."""

    def __init__(self, desk: Desk, *, is_channel_private: bool) -> None:
        self.desk = desk
        self.rules = desk.config.get(NotificationRules)
        self.is_channel_private = is_channel_private

    def sort(self) -> list[NoticeBatch]:
        """Hold, fold or drop what may not go now, and return what may."""
        passed: list[Queued] = []
        tried: dict[str, list[tuple[Queued, Decision]]] = {}
        due = outbox.select(self.desk, outbox.DUE, self.desk.now)
        for queued in sorted(due, key=self._urgency):
            decision = self.decide(queued)
            if queued.send_id and decision.action != "drop":
                tried.setdefault(queued.send_id, []).append((queued, decision))
            elif decision.action == "send":
                passed.append(queued)
            else:
                self._apply(queued, decision)
        batches = [batch for each in tried.values() if (batch := self._again(each))]
        batches += self._pack(passed)
        return sorted(batches, key=lambda batch: self._urgency(batch.notices[0]))

    def fold_arrivals(self) -> None:
        """Fold what has been queued since the last pass, for a brief that is being written."""
        for queued in outbox.select(self.desk, "state = 'new' AND send_id IS NULL"):
            if (decision := self.decide(queued)).action == "fold":
                self._apply(queued, decision)

    def decide(self, queued: Queued) -> Decision:
        notice = queued.notice
        treat_as = self.rules.of(notice.kind).treat_as
        if reason := void_reason(self.desk, queued):
            return Decision("drop", reason)
        if notice.private and not self.is_channel_private:
            return Decision("drop", "not_private")
        if treat_as == "ordinary" and notice.priority > "P1" and self._can_fold(queued):
            return Decision("fold", "next_brief")
        if treat_as == "ordinary" and notice.priority == "P3" and not notice.private:
            return Decision("drop", "no_brief")
        silence = job_guard.silenced(self.desk, notice.kind, notice.priority)
        if treat_as not in ("reply", "reminder") and notice.priority != "P0":
            silence = silence or self._occupied
        return Decision("hold", silence.reason, silence.until) if silence else Decision("send")

    def _again(self, tried: list[tuple[Queued, Decision]]) -> NoticeBatch | None:
        """A message that may have arrived stays whole under its id, so that nothing doubles."""
        notices = [queued for queued, _ in tried]
        capped = all(map(self._is_capped, notices))
        holds = [decision for _, decision in tried if decision.action == "hold"]
        wait: Decision | None = None
        if len(holds) == len(tried):
            wait = min(holds, key=lambda hold: hold.until or self.desk.now)
        elif capped and (notices[0].first_tried_at or self.desk.now) < self._day_start:
            wait = None if self._take_slot() else self._until_tomorrow
        if wait is None:
            return NoticeBatch(notices, capped)
        for queued in notices:
            self._apply(queued, wait)
        return None

    def _pack(self, passed: list[Queued]) -> list[NoticeBatch]:
        batches: list[NoticeBatch] = []
        merged: list[Queued] = []
        due_together: dict[str, list[Queued]] = {}
        for queued in passed:
            if self._may_merge(queued) and (queued.state == "held" or self._is_capped(queued)):
                merged.append(queued)
            elif self._may_merge(queued):
                due_together.setdefault(queued.notice.kind, []).append(queued)
            elif not self._is_capped(queued):
                batches.append(NoticeBatch([queued], False))
            elif self._take_slot():
                batches.append(NoticeBatch([queued], True))
            else:
                self._put_off(queued, "daily_cap")
        batches += [NoticeBatch(notices, False) for notices in due_together.values()]
        exempt = [queued for queued in merged if not self._is_capped(queued)]
        ordinary: list[Queued] = []
        for queued in filter(self._is_capped, merged):
            if self._room <= self.rules.of(queued.notice.kind).keep_free:
                self._put_off(queued, "daily_cap")
            elif len(ordinary) >= self.rules.notices_per_message:
                self._put_off(queued, "too_many")
            else:
                ordinary.append(queued)
        return (
            [*batches, NoticeBatch(exempt + ordinary, not exempt)]
            if exempt or ordinary
            else batches
        )

    def _put_off(self, queued: Queued, reason: str) -> None:
        # A brief would only count a notice that has to go alone.
        folds = self._can_fold(queued) and not queued.alone
        self._apply(queued, Decision("fold", reason) if folds else self._until_tomorrow)

    def _apply(self, queued: Queued, decision: Decision) -> None:
        if decision.action == "drop":
            outbox.drop(self.desk, queued, decision.reason)
            return
        if queued.state == "new":
            self.desk.count("notices_held")
        state = "held" if decision.action == "hold" else "folded"
        outbox.update(
            self.desk, queued.id, state=state, reason=decision.reason, retry_at=decision.until
        )

    def _urgency(self, queued: Queued) -> tuple[bool, bool, bool, bool]:
        treat_as = self.rules.of(queued.notice.kind).treat_as
        is_p0 = queued.notice.priority == "P0"
        return treat_as != "reply", treat_as != "reminder", not is_p0, treat_as == "ordinary"

    def _is_capped(self, queued: Queued) -> bool:
        notice = queued.notice
        return self.rules.of(notice.kind).treat_as == "ordinary" and notice.priority != "P0"

    def _may_merge(self, queued: Queued) -> bool:
        stands_alone = self.rules.of(queued.notice.kind).treat_as in ("reply", "brief")
        return not (stands_alone or queued.alone or queued.notice.private)

    def _can_fold(self, queued: Queued) -> bool:
        has_briefs = any(getattr(self.rules.briefs, kind) != "off" for kind in REGULAR_BRIEFS)
        return has_briefs and not queued.notice.private

    def _take_slot(self) -> bool:
        self._room -= 1
        return self._room >= 0

    @cached_property
    def _room(self) -> int:
        # A message whose outcome is unknown keeps its place: it may have arrived.
        today = "capped AND coalesce(sent_at, first_tried_at) >= ? AND state != 'failed'"
        used: int = outbox.value(self.desk, "count(DISTINCT send_id)", today, self._day_start)
        return min(self.rules.daily_cap - used, spare_messages(self.desk))

    @cached_property
    def _occupied(self) -> quiet.Quiet | None:
        return quiet.occupied(self.desk)

    @property
    def _day_start(self) -> datetime:
        return start_of(self.desk.today, self.desk.zone)

    @property
    def _until_tomorrow(self) -> Decision:
        return Decision("hold", "daily_cap", end_of(self.desk.today, self.desk.zone))
