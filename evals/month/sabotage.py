"""Ways to break a copy of the package, each of which one claim of the ledger must catch."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Sabotage:
    how: str
    # What the claim must then say, so that no other fault is taken for this one.
    symptom: str
    file: str
    old: str
    new: str

    def apply(self, package: Path) -> None:
        path = package / self.file
        source = path.read_text(encoding="utf-8")
        if source.count(self.old) != 1:
            raise SystemExit(f"{self.file} has changed. Update its sabotage in {__file__}.")
        path.write_text(source.replace(self.old, self.new), encoding="utf-8")


# By the claim that must fail.
SABOTAGES = {
    "messages": Sabotage(
        "history is not read for what the socket missed",
        "is not in the store",
        "features/feishu/bot/incoming.py",
        'if item.get("deleted") or not',
        "if True or not",
    ),
    "mail": Sabotage(
        "a newsletter is skipped",
        "is stored 0 times",
        "features/mail/polling.py",
        "FileMail(arrivals=arrivals,",
        'FileMail(arrivals=[e for e in arrivals if "weekly" not in e[0].subject],',
    ),
    "reminders": Sabotage(
        "each try of a reminder counts as a new message",
        " times",
        "features/notices/delivery.py",
        "Outgoing(send_id,",
        'Outgoing(outbox.new_id() if kind == "reminder" else send_id,',
    ),
    "approval": Sabotage(
        "the Reject button approves",
        "left unapproved",
        "features/approvals/commands.py",
        '"reject", approval=approval.id',
        '"approve", approval=approval.id',
    ),
    "once": Sabotage(
        "a mail whose answer is lost is sent again",
        "left 2 times",
        "features/mail/sending.py",
        "    except smtp.OutcomeUnknown:\n",
        "    except smtp.OutcomeUnknown:\n"
        "        with __import__('contextlib').suppress(smtp.OutcomeUnknown):\n"
        "            raw = smtp.compose(desk.db.get(Draft, draft.id), desk.zone)\n"
        "            secret = desk.secrets.get(box.secret_name)\n"
        "            smtp.send(box, secret, draft.recipient, lambda: raw)\n",
    ),
    "sleep": Sabotage(
        "a P0 mail wakes an owner who has not asked for that",
        "Mail P0",
        "features/notices/job_guard.py",
        "(is_p0 and rules.p0_in_sleep)",
        "is_p0",
    ),
    "base": Sabotage(
        "a change of status does not go up",
        "Status is",
        "features/feishu/base_sync/push.py",
        "if cell != row.agreed.get(k)}",
        'if cell != row.agreed.get(k) and k != "status"}',
    ),
    "audit": Sabotage(
        "a reminder moves on without an audit row",
        "remind_at",
        "features/planning/reminders.py",
        "work.put(task.changed(snoozed_until=insist_at(work, task)))",
        "work.db.write(task.changed(snoozed_until=insist_at(work, task)))",
    ),
}
