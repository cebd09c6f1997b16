"""Ways to break a copy of the package, each of which one claim of the ledger must catch."""

import re
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Sabotage:
    how: str
    # What the claim must then say, so that no other fault is taken for this one.
    symptom: str
    # Found wherever in the package it stands, and however its lines are broken.
    old: str
    new: str

    def apply(self, package: Path) -> Path:
        wanted = re.compile(r"\s*".join(map(re.escape, self.old.split())))
        sources = {path: path.read_text(encoding="utf-8") for path in package.rglob("*.py")}
        found = [path for path, source in sources.items() for _ in wanted.finditer(source)]
        if len(found) != 1:
            raise SystemExit(f"{self.old!r} stands {len(found)} times. Update it in {__file__}.")
        found[0].write_text(wanted.sub(lambda _: self.new, sources[found[0]]), encoding="utf-8")
        return found[0]


# By the claim that must fail.
SABOTAGES = {
    "messages": Sabotage(
        "history is not read for what the socket missed",
        "is not in the store",
        'if item.get("deleted") or not',
        "if True or not",
    ),
    "mail": Sabotage(
        "a newsletter is skipped",
        "is stored 0 times",
        "FileMail(arrivals=arrivals,",
        'FileMail(arrivals=[e for e in arrivals if "weekly" not in e[0].subject],',
    ),
    "reminders": Sabotage(
        "each try of a reminder counts as a new message",
        " times",
        "Outgoing(send_id,",
        'Outgoing(outbox.new_id() if kind == "reminder" else send_id,',
    ),
    "approval": Sabotage(
        "the Reject button approves",
        "left unapproved",
        '"reject", approval=approval.id',
        '"approve", approval=approval.id',
    ),
    "once": Sabotage(
        "a mail whose answer is lost is sent again",
        "left 2 times",
        "except smtp.OutcomeUnknown:",
        "except smtp.OutcomeUnknown:\n"
        "        with __import__('contextlib').suppress(smtp.OutcomeUnknown):\n"
        "            raw = compose(desk.db.get(Draft, draft.id), desk.zone, original)\n"
        "            smtp.send(box, secret, draft.addresses, lambda: raw)",
    ),
    "sleep": Sabotage(
        "a P0 mail wakes an owner who has not asked for that",
        "Mail for now",
        "(is_p0 and rules.p0_in_sleep)",
        "is_p0",
    ),
    "base": Sabotage(
        "a change of status does not go up",
        "Status is",
        "if cell != row.agreed.get(k)}",
        'if cell != row.agreed.get(k) and k != "status"}',
    ),
    "audit": Sabotage(
        "a reminder moves on without an audit row",
        "remind_at",
        "work.put(task.changed(snoozed_until=insist_at(work, task))) return",
        "work.db.write(task.changed(snoozed_until=insist_at(work, task)))\n    return",
    ),
}
