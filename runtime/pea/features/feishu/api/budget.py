"""The month's calls. Sync gives way long before messages would have to."""

import calendar
from dataclasses import dataclass

from pea.features.feishu.api.settings import FeishuSettings
from pea.store.desk import Desk

# What sync and the calendar use in a busy day at the usual pace.
_USUAL_DAY = 200
_SLOWEST = 24
# A free tenant's calls are shared by all its apps, so sync never hurries to use them up.
_FREE_PLAN = 10_000


@dataclass(frozen=True)
class Budget:
    used: int
    limit: int
    reserve: int
    days_left: int
    days: int

    @classmethod
    def of(cls, desk: Desk) -> "Budget":
        settings, today = desk.config.get(FeishuSettings), desk.today
        days = calendar.monthrange(today.year, today.month)[1]
        used = desk.counted("feishu_calls", today.replace(day=1))
        reserve = round(settings.monthly_calls * settings.message_reserve)
        return cls(used, settings.monthly_calls, reserve, days - today.day + 1, days)

    @property
    def spare(self) -> int:
        """What is left once the rest of the month's messages are provided for."""
        # The last days keep a quarter of the reserve, since messages come in bursts.
        kept = self.reserve * max(self.days_left / self.days, 0.25)
        return max(0, self.limit - self.used - round(kept))

    @property
    def stretch(self) -> float:
        """What to multiply each interval by, so that the spare calls last the month."""
        needed = _USUAL_DAY * self.days_left / max(self.spare, 1)
        return min(_SLOWEST, needed if self.limit > _FREE_PLAN else max(1, needed))
