"""The `feishu-calendar` settings."""

from pea.core.config import Section


class FeishuCalendarSettings(Section):
    section = "feishu-calendar"

    read_busy_times: bool = True
    show_work_blocks: bool = True
    # Whether the owner's own appointments and protected time make them busy to colleagues.
    show_as_busy: bool = False
