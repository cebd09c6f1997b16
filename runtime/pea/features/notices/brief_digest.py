"""The notices that a brief takes in: a few as lines, and the rest as counts."""

from collections import Counter
from dataclasses import dataclass

from pea.core.messages import Message, button, message
from pea.features.notices.expiry import void_reason
from pea.features.notices.gate import Gate
from pea.features.notices.notification_rules import NotificationRules
from pea.store import outbox
from pea.store.desk import Desk
from pea.store.outbox import Queued


@dataclass(frozen=True)
class Folded:
    quoted: list[Queued]
    # P2 that found no line, and all of P3.
    counted: list[Queued]
    # P1 that found no line: it is counted too, but stays until a brief has quoted it.
    waiting: list[Queued]

    def added_to(self, desk: Desk, brief: Message, key: str | None) -> Message:
        rest = self.counted + self.waiting
        if not (self.quoted or rest):
            return brief
        rules = desk.config.get(NotificationRules)
        noise = Counter(each.notice.kind for each in rest if each.notice.priority == "P3")
        told = message(
            "briefs.with_notices",
            brief=brief,
            lines=[
                {"notice": each.notice.message, "room": rules.of(each.notice.kind).brief_lines or 1}
                for each in self.quoted
            ],
            more=sum(each.notice.priority != "P3" for each in rest),
            quiet_mails=noise.pop("mail", 0),
            quiet_others=noise.total(),
        ).offering(*brief.buttons)
        return told.offering(button(message("briefs.buttons.notices"), "notices show", brief=key))


def gather(desk: Desk, brief_kind: str) -> Folded:
    rules = desk.config.get(NotificationRules)
    takes_all = brief_kind == "morning" or rules.briefs.morning == "off"
    folded = [
        queued
        for queued in outbox.select(desk, "state = 'folded'")
        if not void_reason(desk, queued) and (takes_all or not _waits_for_morning(rules, queued))
    ]
    # Kinds take turns, so that a pile of mail does not crowd out one word on quota.
    seen: Counter[tuple[str, str]] = Counter()
    turn = {}
    for queued in folded:
        group = queued.notice.kind, queued.notice.priority
        turn[queued.id] = seen[group] = seen[group] + 1
    folded.sort(key=lambda queued: (queued.notice.priority, turn[queued.id]))
    quotable = [each for each in folded if each.notice.priority != "P3" and not each.alone]
    digests = [each for each in quotable if rules.of(each.notice.kind).brief_lines]
    singles = [each for each in quotable if each not in digests]
    quoted = singles[: rules.notices_per_brief] + digests
    waiting = [each for each in singles[rules.notices_per_brief :] if each.notice.priority == "P1"]
    apart = {each.id for each in quoted + waiting}
    return Folded(quoted, [each for each in folded if each.id not in apart], waiting)


def _waits_for_morning(rules: NotificationRules, queued: Queued) -> bool:
    priority = queued.notice.priority
    return priority == "P3" or (priority == "P2" and rules.of(queued.notice.kind).morning_only)


def has_news(desk: Desk, brief_kind: str) -> bool:
    """Whether a notice waits that this brief would quote."""
    Gate(desk, is_channel_private=False).fold_arrivals()
    folded = gather(desk, brief_kind)
    return any(each.notice.priority != "P3" for each in folded.quoted + folded.counted)


def take(desk: Desk, brief_kind: str, brief_key: str) -> Folded:
    """Hand the folded notices to a brief. They count as sent only once it is."""
    Gate(desk, is_channel_private=False).fold_arrivals()
    for queued in outbox.select(desk, "state = 'folded'"):
        if reason := void_reason(desk, queued):
            outbox.drop(desk, queued, reason)
    folded = gather(desk, brief_kind)
    outbox.carry(desk, folded.quoted, brief_key, "quoted")
    outbox.carry(desk, folded.counted, brief_key, "counted")
    return folded
