"""Ways to break a copy of the package, each of which the ledger must catch."""

import re
from dataclasses import dataclass
from pathlib import Path

from evals.month.diary import Finding


@dataclass(frozen=True)
class Sabotage:
    how: str
    # By claim, what it must then say, so that no other fault is taken for this one.
    symptoms: dict[str, tuple[str, ...]]
    # Found wherever in the package it stands, and however its lines are broken.
    old: str
    new: str

    def is_caught(self, findings: dict[str, Finding]) -> bool:
        return all(
            any(re.search(symptom, line) for line in findings[claim].wrong)
            for claim, symptoms in self.symptoms.items()
            for symptom in symptoms
        )

    def apply(self, package: Path) -> Path:
        wanted = re.compile(r"\s*".join(map(re.escape, self.old.split())))
        sources = {path: path.read_text(encoding="utf-8") for path in package.rglob("*.py")}
        found = [path for path, source in sources.items() for _ in wanted.finditer(source)]
        if len(found) != 1:
            raise SystemExit(f"{self.old!r} stands {len(found)} times. Update it in {__file__}.")
        found[0].write_text(wanted.sub(lambda _: self.new, sources[found[0]]), encoding="utf-8")
        return found[0]


SABOTAGES = {
    "history": Sabotage(
        "history is not read for what the socket missed",
        {"messages": ("is not in the store",)},
        'if item.get("deleted") or not',
        "if True or not",
    ),
    "agent": Sabotage(
        "an agent's change is answered and not kept",
        {"messages": ("the agent's task .* has 0 records",)},
        'actor="agent", dry_run=change.dry_run',
        'actor="agent", dry_run=True',
    ),
    "meeting": Sabotage(
        "a colleague's meeting is not read from the calendar",
        {"teamwork": (r"Review of .* is in the plan at \[\]",)},
        "if meeting.answer not in NOT_ATTENDING",
        'if meeting.answer not in NOT_ATTENDING and "Review" not in meeting.title',
    ),
    "newsletter": Sabotage(
        "a newsletter is skipped",
        {"mail": ("is stored 0 times",)},
        "FileMail(arrivals=arrivals,",
        'FileMail(arrivals=[e for e in arrivals if "weekly" not in e[0].subject],',
    ),
    "reminder-twice": Sabotage(
        "each try of a reminder counts as a new message",
        {"reminders": (r"^04 Jan 08:30.* came \d+ times",)},
        "Outgoing(send_id,",
        'Outgoing(outbox.new_id() if kind == "reminder" else send_id,',
    ),
    "reject": Sabotage(
        "the Reject button approves",
        {"approval": ("left unapproved", "the cancel of .* unapproved")},
        '"reject", approval=approval.id',
        '"approve", approval=approval.id',
    ),
    "colleague": Sabotage(
        "a colleague's click approves",
        {"approval": ("the reply of .* unapproved",)},
        'if not is_owner(desk, (event.get("operator") or {}).get("open_id")):',
        "if False:",
    ),
    "other-time": Sabotage(
        "a meeting moves to another time than the one approved, and is moved again if in doubt",
        {
            "approval": ("the move of .* unapproved",),
            "once": (r"the move of .* \d+ times",),
        },
        "wanted = Event(start, end, self.title)",
        "wanted = Event(start - (end - start), end, self.title)\n"
        "        attempt = Attempt(attempt.key, attempt.first_at, is_repeat=False)",
    ),
    "message": Sabotage(
        "the assistant writes to a colleague unasked",
        {"approval": ("the message of .* unapproved",)},
        'return self._say("feishu_tasks.assigned")',
        'body = {"receive_id": self.doer.id, "msg_type": "text", "content": "{}"}\n'
        "        with __import__('contextlib').suppress(PeaError):\n"
        '            Feishu(desk).call("POST", "/im/v1/messages", body)\n'
        '        return self._say("feishu_tasks.assigned")',
    ),
    "mail-twice": Sabotage(
        "a mail whose answer is lost is sent again",
        {"once": ("left 2 times",)},
        "except smtp.OutcomeUnknown:",
        "except smtp.OutcomeUnknown:\n"
        "        with __import__('contextlib').suppress(smtp.OutcomeUnknown):\n"
        "            raw = compose(desk.db.get(Draft, draft.id), desk.zone, original)\n"
        "            smtp.send(box, secret, draft.addresses, lambda: raw)",
    ),
    "task-twice": Sabotage(
        "a Feishu task whose answer is lost is made again",
        {"once": (r"the assign of .* \d+ times",)},
        '"client_token": token,',
        "",
    ),
    "false-report": Sabotage(
        "a Feishu task is said to be completed, and is not",
        {"once": ("complete of .* is said to be done", "complete .* did not go out")},
        "tasks.complete(feishu, self.guid)",
        "pass",
    ),
    "sleep": Sabotage(
        "a P0 mail wakes an owner who has not asked for that",
        {"sleep": ("Mail for now",)},
        "(is_p0 and rules.p0_in_sleep)",
        "is_p0",
    ),
    "trip": Sabotage(
        "the clock stays at home",
        {
            "briefs": (r"did not come|came at .*\+0100",),
            "reminders": (r"\+0100 reminder \w+ (came late|never came)",),
        },
        "if abroad == rules.trip_zone:",
        "if True:",
    ),
    "status": Sabotage(
        "a change of status does not go up",
        {"base": ("Status is",)},
        "if cell != row.agreed.get(k)}",
        'if cell != row.agreed.get(k) and k != "status"}',
    ),
    "audit": Sabotage(
        "a reminder moves on without an audit row",
        {"audit": ("remind_at",)},
        "work.put(task.changed(snoozed_until=insist_at(work, task))) return",
        "work.db.write(task.changed(snoozed_until=insist_at(work, task)))\n    return",
    ),
}
