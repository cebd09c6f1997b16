"""How often each question has gone unanswered. An answer changes the question's key."""

from datetime import date, timedelta
from typing import Any

from pea.features.notices.notification_rules import NotificationRules
from pea.store.desk import Desk
from pea.store.state import StateKey

# By key: how often it was put, and on which day last.
_PUT = StateKey[dict[str, list[Any]]]("questions_put", {})
# After so long, an old question may as well be a new one.
_REMEMBERED = timedelta(days=60)


class Questions:
    """Those of one message. What the owner asks to see holds nothing back."""

    def __init__(self, desk: Desk, *, is_asked_for: bool = False) -> None:
        self._desk, self.is_asked_for = desk, is_asked_for
        self._most = desk.config.get(NotificationRules).times_asked
        self._put = {} if is_asked_for else _PUT.get(desk.db)
        self._keys: set[str] = set()

    def times_put(self, key: str) -> int:
        return int(self._put.get(key, [0])[0])

    def is_worn(self, key: str) -> bool:
        return self.times_put(key) >= self._most

    def ask(self, key: str) -> bool:
        """Put the question, unless it has been ignored too often."""
        if not self.is_worn(key):
            self._keys.add(key)
        return key in self._keys

    @property
    def has_new(self) -> bool:
        return any(not self.times_put(key) for key in self._keys)

    def record(self) -> None:
        """Call it once the message is queued."""
        today = self._desk.today
        oldest = (today - _REMEMBERED).isoformat()
        kept = {key: each for key, each in _PUT.get(self._desk.db).items() if each[1] >= oldest}
        kept |= {key: [self.times_put(key) + 1, today.isoformat()] for key in self._keys}
        _PUT.set(self._desk.db, kept or None)


def about_work(desk: Desk, task_id: str | None = None) -> str:
    """The key of "did it happen?", for one task or for all. Any word on the work answers it."""
    last = "SELECT max(rowid) FROM execution_records WHERE ?1 IS NULL OR task_id = ?1"
    return f"work:{task_id}:{desk.db.value(last, task_id)}"


def named_on(task_id: str, day: date) -> str:
    """The key under which a morning brief has named what falls due on its day."""
    return f"named:{task_id}:{day}"
