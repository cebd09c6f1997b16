"""What the owner can do. They know only what they did and what Feishu shows them."""

import re
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from email import message_from_bytes, policy
from random import Random

from evals.month.diary import Due, ParsedMail, Said
from evals.month.model import VIP
from evals.month.trip import PLACE, Trip, date_of
from evals.month.world import COLLEAGUES, Stored, World, buttons, words
from testkit.letters import letter

_SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprstvz" for vowel in "aeiou"]
_SNOOZE = re.compile(r"Snooze (\d+) min")
# The last is the first release's word for the one before it.
_ALWAYS_CLICKED = ("Try again", "All of it happened", "Worked on it")
_MAIL = {
    "question": (VIP, "{} slides", "Could I see them?"),
    "note": ("colleague@example.com", "{} notes", "Here are my notes from the visit."),
    "circular": (COLLEAGUES["Priya"], "{} offsite", "Which day suits you all?"),
    "report": ("colleague@example.com", "{} report", "The report from the visit is attached."),
    "contract": ("sales@example.net", "{} renewal", "Please sign the contract for $48,000."),
    "outage": (VIP, "{} is down", "Production is down and customers cannot pay right now."),
    "newsletter": ("news@example.net", "{} weekly", "Offers of the week. Unsubscribe here."),
}


class Owner:
    def __init__(self, world: World, random: Random, wake_at: Callable[[int], None]) -> None:
        self.world, self.diary, self.random = world, world.diary, random
        # Tells the simulation of a moment at which something falls due.
        self.wake_at = wake_at
        self._names = iter(random.sample(range(len(_SYLLABLES) ** 4), 5_000))
        self._unfinished: list[Said] = []
        self._request: Stored | None = None

    @property
    def now(self) -> datetime:
        return self.diary.local(self.world.now)

    def new_name(self) -> str:
        number, base = next(self._names), len(_SYLLABLES)
        return "".join(_SYLLABLES[number // base**place % base] for place in range(4)).title() + "x"

    def say(self, text: str, answer: str, effect: str = "", name: str = "") -> Said:
        stored = self.world.feishu.messages.write(text)
        said = Said(stored["message_id"], self.world.now, text, answer, effect, name)
        self.diary.said.append(said)
        self.world.program.note(f"said: {text}")
        return said

    def _answer(self, holding: str) -> Stored | None:
        """The message that has just come with these words."""
        seen = len(self.world.unread)
        self.world.settle()
        return next((each for each in self.world.unread[seen:] if holding in words(each)), None)

    def _expect(self, name: str, at: int, *, is_certain: bool = True) -> None:
        self.diary.dues.append(Due(name, at, self.world.now, is_certain))
        self.wake_at(at)

    def add_task(self) -> None:
        name, due = self.new_name(), self.now + timedelta(days=self.random.randint(2, 6))
        length = self.random.choice(["30m", "1h", "2h"])
        text = f"todo draft the {name} proposal by {due:%b %-d}, {length}"
        said = self.say(text, f"Added: draft the {name}", "task", name)
        receipt = self._answer(said.answer)
        if receipt and self.random.random() < 0.15:
            said.is_undone = "Undone" in self.world.click(receipt, "Undo") or None
        elif receipt:
            self._unfinished.append(said)

    def finish_task(self) -> None:
        if len(self._unfinished) > 1:
            name = self._unfinished.pop(0).name
            self.say(f"finished the {name} proposal", f"Done: draft the {name}", "finished", name)

    def mumble(self) -> None:
        name = self.new_name()
        text = f"hmm, you know, the usual business with {name} and those two, whichever way works"
        self.say(text, f"Added: Sort out {name}|the model failed", "task", name)

    def set_reminder(self, days: int, hour: int) -> None:
        name, minute = self.new_name(), self.random.randint(20, 55)
        at = (self.now + timedelta(days=days)).replace(hour=hour, minute=minute, second=0)
        english = f"remind me on {at:%b %-d} at {at:%H:%M} to call {name}"
        chinese = f"{at.month}月{at.day}日{at:%H:%M}提醒我给{name}回电话"
        text = self.random.choice([english, english, chinese])
        self.say(text, f"Reminder set: .*{name}", "reminder", name)
        self._expect(name, int(at.timestamp()))

    def set_daily_reminder(self, rings: list[int]) -> None:
        name = self.new_name()
        text = f"remind me every day at 8:30 to water {name}"
        self.say(text, f"Reminder set: water {name}", "reminder", name)
        for at in rings:
            self._expect(name, at)

    def make_appointment(self) -> None:
        name, day = self.new_name(), self.now + timedelta(days=2)
        text = f"meeting with {name} on {day:%b %-d} at 14:00, 45m"
        self.say(text, f"In the calendar: meeting with {name}", "appointment", name)

    def promise(self) -> None:
        name, due = self.new_name(), self.now + timedelta(days=5)
        text = f"I promised Priya the {name} forecast by {due:%b %-d}"
        self.say(text, f"Added: {name} forecast", "promise", name)

    def keep_note(self) -> None:
        name = self.new_name()
        self.say(f"decision: the {name} budget is capped at 2m", f"kept: the {name}", "note", name)

    def announce_trip(self, trip: Trip) -> None:
        first, last = date_of(trip.first_day), date_of(trip.last_day)
        text = f"business trip to {PLACE} {first:%b %-d} to {last:%b %-d}"
        self.say(text, f"Trip to {PLACE}", "trip", PLACE)

    def sees_in_base(self, name: str) -> bool:
        with self.world.feishu.lock:
            rows = self.world.feishu.records.rows("Tasks").values()
        return any(name in cells.get("Title", "") for cells in rows)

    def edit_base(self) -> None:
        records, name = self.world.feishu.records, self.new_name()
        with self.world.feishu.lock:
            rows = {cells.get("Title"): key for key, cells in records.rows("Tasks").items()}
        edited = {each for each, *_ in self.diary.base_edits}
        for task in self._unfinished:
            if task.name not in edited and (row := rows.get(f"draft the {task.name} proposal")):
                for column, value in {"Note": f"ask {name}", "Priority": "P1"}.items():
                    records.edit("Tasks", row, {column: value})
                    self.diary.base_edits.append((task.name, column, value))
        records.add("Tasks", {"Title": f"Look into {name}", "Minutes": 15, "Note": "from Base"})
        self.diary.base_edits.append((name, "Note", "from Base"))

    def get_mail(self, *kinds: str) -> None:
        for kind in kinds:
            self.receive(kind, self.new_name())

    def receive(self, kind: str, name: str) -> None:
        sender, subject, body = _MAIL[kind]
        boxes = self.random.sample(self.world.boxes, 2 if self.random.random() < 0.15 else 1)
        headers = {"Message_ID": f"<{name}@example.com>", "To": boxes[0].address}
        if kind == "newsletter":
            headers |= {"List_Unsubscribe": "<mailto:stop@example.net>", "Precedence": "bulk"}
        if kind == "circular":
            headers["Cc"] = COLLEAGUES["Marcus"]
        raw = letter(subject.format(name), text := f"{body} ({name})", sender, **headers)
        if kind == "report":
            mail = message_from_bytes(raw, policy=policy.SMTP)
            mail.add_attachment(b"%PDF-1.4", "application", "pdf", filename=f"{name}.pdf")
            raw = mail.as_bytes()
        for box in boxes:
            box.receive(raw, at=self.now.astimezone(UTC))
        needs_owner = kind in ("question", "contract", "outage")
        self.diary.letters.append(
            ParsedMail(self.world.now, headers["Message_ID"], name, needs_owner, text)
        )

    def open_draft(self) -> None:
        self.say("drafts", r"^1\. \S+@|No drafts")
        self._request = listed = self._answer("1. ")
        if listed and buttons(listed):
            self.world.click(listed, buttons(listed)[0])
            self._settle_doubt(listed)

    def reject(self) -> None:
        request, self._request = self._request, None
        if request and "Reject" in buttons(request):
            self.world.click(request, "Reject")

    def approve(self, clicks: int = 1) -> None:
        if self._request:
            self.approve_on(self._request, clicks)

    def approve_on(self, request: Stored, clicks: int = 1) -> None:
        if "Approve" in buttons(request):
            self.diary.approved.append(self.world.shown(request, "click"))
            for card in (request, dict(request))[:clicks]:
                self.world.click(card, "Approve")

    def _settle_doubt(self, card: Stored) -> None:
        """Asked whether a mail went, the owner asks its recipient."""
        if "It was sent" in buttons(card):
            has_come = any(each.subject in words(card) for each in self.diary.sent)
            self.world.click(card, "It was sent" if has_come else "It was not sent")

    def go_through_cards(self) -> None:
        unread, self.world.unread = self.world.unread, []
        for card in unread:
            labels = buttons(card)
            if self.world.now - int(card["create_time"]) // 1000 > 12 * 3600:
                continue
            self._settle_doubt(card)
            has_draft = any(each.startswith("Review the") for each in labels)
            wanted = (*_ALWAYS_CLICKED, *["Dealt with"] * (not has_draft))
            if label := next((each for each in wanted if each in labels), None):
                self.world.click(card, label)
            if called := re.match(r"Reminder: (?:call |给)([A-Za-z]+)", words(card)):
                self._answer_reminder(card, called[1])

    def _answer_reminder(self, card: Stored, name: str) -> None:
        if sum(due.name == name for due in self.diary.dues) > 1:
            return
        if Random(name).random() < 0.5:
            self.world.click(card, "Done")
        elif snooze := _SNOOZE.search(words(card)):
            again = self.world.now + self.world.skew + int(snooze[1]) * 60
            outcome = self.world.click(card, snooze[0]).partition("\n")[0]
            self._expect(name, again, is_certain=name in outcome)

    def rest(self) -> None:
        """Only time passes."""
