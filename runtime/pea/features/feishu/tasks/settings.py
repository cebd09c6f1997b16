"""The `feishu-tasks` settings."""

from pydantic import Field

from pea.core.config import Section


class FeishuTasksSettings(Section):
    section = "feishu-tasks"

    # Whether tasks that are assigned to the owner come in.
    receive: bool = True
    # A Feishu task has no estimate, so this much time is booked for each.
    minutes: int = Field(30, ge=5, le=480)
    # One that has been neither due nor touched for this long is left where it is.
    stale_days: int = Field(30, ge=1, le=3660)
