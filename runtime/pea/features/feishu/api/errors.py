"""What Feishu's answers mean. The code decides, never the HTTP status."""

import re
from typing import Any

from pea.core.errors import PeaError
from pea.core.messages import message
from pea.features.feishu.api import scopes
from pea.features.feishu.api.settings import FeishuSettings

NO_SUCH_BASE = {1254040, 91402}
NO_SUCH_ROW = 1254043
# A Base, table, view, row or field that was only just made may not have reached every replica.
MAYBE_LAG = {*NO_SUCH_BASE, *range(1254041, 1254045)}
STALE_TOKEN = {99991663, 99991665}
# These pass by themselves, or the sync tells of them.
PASSING = ("unreachable", "too_fast", "budget_kept", "quota_spent")
_TOO_FAST = {99991400, 230020, 1254290, 1254291, 1254607, 190004, 190005, 190010}
_MAY_HAVE_HAPPENED = {230049, 190003, 1254002, 1254608, 1255006, 1255040, *range(1255001, 1255006)}
_NAMED = {
    "quota_spent": {99991403},
    "missing_scope": {99991672, 99991679},
    "bad_credentials": {10003, 10014, 10015, 99991543},
    "app_disabled": {99991662, 99991673, 99991401, 230006, 230013, 190007},
    "base_forbidden": {1254302, 1254304, 91403},
    "base_gone": {*NO_SUCH_BASE, 1254041},
    "no_direct_chat": {230101},
    "table_full": {1254103},
    "too_fast": _TOO_FAST,
}


class FeishuError(PeaError):
    """A call that did not succeed. `number` is Feishu's code, if it gave one."""

    def __init__(
        self,
        name: str,
        number: int | None = None,
        *,
        may_have_happened: bool = False,
        wait_seconds: float = 0,
        **values: Any,
    ) -> None:
        super().__init__(f"feishu.{name}", number=number, **values)
        self.number = number
        self.may_have_happened = may_have_happened
        self.wait_seconds = wait_seconds


def refusal(
    number: int, text: str, status: int, wait_seconds: float, settings: FeishuSettings
) -> FeishuError:
    name = next((name for name, numbers in _NAMED.items() if number in numbers), "refused")
    unsure = number in _MAY_HAVE_HAPPENED or (name == "refused" and status >= 500)
    # Feishu names every scope that would serve this one call, the weakest first.
    named = re.findall(r"\b[a-z]+:[a-z_.:0-9]*[a-z]", text)
    ours = [each for each in named if each in (*scopes.APP_SCOPES, *scopes.USER_SCOPES)]
    return FeishuError(
        "unreachable" if unsure else name,
        number,
        may_have_happened=unsure,
        wait_seconds=wait_seconds,
        problem=text[:200],
        scope=next(iter(ours + named), "?"),
        needs=message("feishu.needs", **scopes.needs(settings)),
    )
