"""All that the app must be granted, and where in the developer console to grant it."""

from typing import Any

from pea.features.feishu.api.settings import FeishuSettings

MESSAGE_EVENT = "im.message.receive_v1"
BASE_EVENT = "drive.file.bitable_record_changed_v1"
MENU_EVENT = "application.bot.menu_v6"
CALENDAR_EVENT = "calendar.calendar.event.changed_v4"
TASK_EVENT = "task.task.update_user_access_v2"
CLICK_CALLBACK = "card.action.trigger"

_CALENDAR = ("calendar:calendar:read", "calendar:calendar.event:read")
_EVENT_WRITING = tuple(f"calendar:calendar.event:{verb}" for verb in ("create", "update", "delete"))
_BUSY_TIMES, TASKS = "calendar:calendar.free_busy:read", "task:task:write"
# The scan's template has these of itself.
CHAT_SCOPES = ("im:message:send_as_bot", "im:message:readonly", "im:message.p2p_msg:readonly")
ADDED_SCOPES = (
    "im:message.reactions:write_only",
    "bitable:app",
    "docs:event:subscribe",
    "docs:permission.setting:read",
    "docs:permission.setting:write_only",
    _BUSY_TIMES,
    *_EVENT_WRITING,
    *_CALENDAR,
    TASKS,
    "contact:user.basic_profile:readonly",
)
APP_SCOPES = (*CHAT_SCOPES, *ADDED_SCOPES)
# What the owner is asked to allow, beside `offline_access`.
CONSENT_SCOPES = (
    *_CALENDAR,
    *_EVENT_WRITING,
    "calendar:calendar.event:reply",
    _BUSY_TIMES,
    TASKS,
    "contact:user:search",
    "minutes:minutes.artifacts:read",
    "docx:document:readonly",
)
# Base sends events only if the user identity has its scope too.
USER_SCOPES = ("bitable:app", "offline_access", *CONSENT_SCOPES)
ADDED_EVENTS = (BASE_EVENT, MENU_EVENT, TASK_EVENT)
USER_EVENTS = (CALENDAR_EVENT, TASK_EVENT)


def needs(settings: FeishuSettings) -> dict[str, Any]:
    """The values of the sentence `feishu.needs`."""
    console = f"{settings.origin}/app/{settings.app_id}"

    def link(scopes: tuple[str, ...], identity: str) -> str:
        return f"{console}/auth?q={','.join(scopes)}&op_from=openapi&token_type={identity}"

    return {
        "app_scopes": APP_SCOPES,
        "app_link": link(APP_SCOPES, "tenant"),
        "user_scopes": USER_SCOPES,
        "user_link": link(USER_SCOPES, "user"),
        "events": (MESSAGE_EVENT, *ADDED_EVENTS, CALENDAR_EVENT),
        "callback": CLICK_CALLBACK,
        "events_link": f"{console}/event",
    }
