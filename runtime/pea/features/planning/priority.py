"""`rules/priority.yaml`."""

from pydantic import Field

from pea.core.config import Listed, Section
from pea.core.mail_rules import MailPriority
from pea.core.types import Schema


class ReminderRules(Schema):
    default_hour: int = Field(ge=0, le=23)
    before_deadline_minutes: int = Field(ge=0, le=1440)
    snooze_minutes: int = Field(ge=1, le=1440)
    insist_minutes: int = Field(ge=1, le=1440)
    late_minutes: int = Field(ge=1, le=1440)


class FollowUpRules(Schema):
    ask_hour: int = Field(ge=0, le=23)
    wait_days: int = Field(ge=1, le=60)


class PriorityRules(Section):
    section = "priority"

    consequences: Listed[str]
    harm_hours: int = Field(ge=0, le=72)
    near_days: int = Field(ge=0, le=30)
    some_day: Listed[str]
    categories: dict[str, Listed[str]]
    deep_categories: Listed[str]
    deep_minutes: int = Field(ge=0)
    duplicate_likeness: int = Field(ge=1, le=100)
    deferrals_before_asking: int = Field(ge=1)
    overrun_minutes: int = Field(ge=1, le=1440)
    event_minutes: int = Field(ge=1, le=1440)
    detail_days: int = Field(ge=1, le=60)
    away_days: int = Field(ge=2, le=60)
    reminders: ReminderRules
    follow_ups: FollowUpRules
    mail: MailPriority
