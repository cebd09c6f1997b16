"""Ways to break a copy of the package, each of which one claim of the ledger must catch."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Sabotage:
    how: str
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
        "serve/arrivals.py",
        'if item.get("deleted") or not',
        "if True or not",
    ),
    "mail": Sabotage(
        "the last mail of a larger batch is skipped",
        "assistant/mail/polling.py",
        "FileMail(arrivals=arrivals,",
        "FileMail(arrivals=arrivals[:-1] or arrivals,",
    ),
    "reminders": Sabotage(
        "each try of a reminder has a new uuid",
        "assistant/feishu/channel.py",
        'f"{outgoing.id}:{form}"',
        "f\"{outgoing.id}:{form}{datetime.now() if outgoing.kind == 'reminder' else ''}\"",
    ),
    "approval": Sabotage(
        "the Reject button approves",
        "assistant/approvals.py",
        '"reject", approval=approval.id',
        '"approve", approval=approval.id',
    ),
    "once": Sabotage(
        "a mail whose answer is lost is sent again",
        "assistant/mail/sending.py",
        "    except smtp.OutcomeUnknown:\n",
        "    except smtp.OutcomeUnknown:\n"
        "        with __import__('contextlib').suppress(smtp.OutcomeUnknown):\n"
        "            raw = smtp.compose(desk.db.get(Draft, draft.id), desk.zone)\n"
        "            smtp.send(box, desk.secrets.get(box.secret_name), draft.recipient, raw.strip)\n",
    ),
    "sleep": Sabotage(
        "sleep hours hold no mail",
        "communications/guard.py",
        'if treat_as == "reminder" or',
        'if treat_as == "reminder" or kind == "mail" or',
    ),
    "base": Sabotage(
        "a change of status does not go up",
        "assistant/base/push.py",
        "if cell != row.agreed.get(k)}",
        'if cell != row.agreed.get(k) and k != "status"}',
    ),
    "audit": Sabotage(
        "a reminder moves on without an audit row",
        "planning/reminders.py",
        "work.put(task.changed(snoozed_until=insist_at(work, task)))",
        "work.db.write(task.changed(snoozed_until=insist_at(work, task)))",
    ),
}
