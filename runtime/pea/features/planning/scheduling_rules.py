"""`rules/scheduling.yaml`."""

from pydantic import Field, PositiveInt

from pea.core.config import Section
from pea.core.hours import Hours
from pea.core.types import Priority


class SchedulingRules(Section):
    section = "scheduling"

    horizon_days: int = Field(ge=1, le=60)
    min_chunk_minutes: int = Field(ge=15, le=240)
    default_minutes: int = Field(ge=5, le=480)
    meeting_buffer_minutes: int = Field(ge=0, le=120)
    max_daily_load: float = Field(ge=0, le=1)
    deep_work_hours: Hours
    p0_margin_days: int = Field(ge=0, le=5)
    promise_margin_days: int = Field(ge=0, le=5)
    evening_hours: Hours
    long_aim_hours: int = Field(ge=1)
    goal_low_minutes: int = Field(ge=1)
    weights: dict[Priority, PositiveInt]
    hold_still_share: float = Field(ge=0, le=1)
