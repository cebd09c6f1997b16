"""The owner's optional permission to read their calendar as them, by the device flow."""

import json
import time
from collections.abc import Callable
from datetime import datetime, timedelta

import requests

from pea.core.errors import PeaError
from pea.core.jsonable import to_json
from pea.features.feishu.api.client import Feishu, Json
from pea.features.feishu.api.errors import FeishuError

USER_TOKENS = "feishu_user_tokens"

_SCOPES = "calendar:calendar.event:read offline_access"
_MARGIN = timedelta(minutes=10)
_REFRESH_REFUSED = {20026, 20037, 20064, 20073}


class Lapsed(Exception):
    """The permission was withdrawn or has run out."""


def ask(feishu: Feishu, show: Callable[[str], None]) -> None:
    """Show a link, and wait until the owner has answered it."""
    url = f"{feishu.settings.accounts_origin}/oauth/v1/device_authorization"
    begun = _post(feishu, url, {"scope": _SCOPES}, (feishu.app_id, feishu.app_secret))
    if "device_code" not in begun:
        raise PeaError("feishu_calendar.not_authorized", problem=begun.get("error", "?"))
    show(begun["verification_uri_complete"])
    pause, deadline = begun.get("interval", 5), time.monotonic() + begun.get("expires_in", 240)
    grant = "urn:ietf:params:oauth:grant-type:device_code"
    while time.monotonic() < deadline:
        time.sleep(pause)
        answer = _tokens(feishu, grant_type=grant, device_code=begun["device_code"])
        if answer.get("access_token"):
            return
        if answer.get("error") not in ("authorization_pending", "slow_down"):
            raise PeaError("feishu_calendar.not_authorized", problem=answer.get("error", "?"))
        pause += 5 * (answer["error"] == "slow_down")
    raise PeaError("feishu_calendar.not_authorized", problem="expired_token")


def user_token(feishu: Feishu, *, renew: bool = False) -> str:
    """A refresh token works once, so callers hold the calendar job's lock."""
    kept = json.loads(feishu.desk.secrets.get(USER_TOKENS) or "null")
    if kept is None:
        raise Lapsed
    if not renew and datetime.fromisoformat(kept["expires"]) - _MARGIN > feishu.desk.now:
        return str(kept["access"])
    answer = _tokens(feishu, grant_type="refresh_token", refresh_token=kept["refresh"])
    if answer.get("access_token"):
        return str(answer["access_token"])
    if answer.get("code") in _REFRESH_REFUSED or not kept["refresh"]:
        raise Lapsed
    raise FeishuError("unreachable", answer.get("code"), problem=answer.get("error", "?"))


def _tokens(feishu: Feishu, **form: str) -> Json:
    """Ask for tokens, and keep any that come."""
    url = f"{feishu.settings.origin}/open-apis/authen/v2/oauth/token"
    answer = _post(feishu, url, form | {"client_secret": feishu.app_secret})
    if answer.get("access_token"):
        kept = {
            "access": answer["access_token"],
            "refresh": answer.get("refresh_token", ""),
            "expires": feishu.desk.now + timedelta(seconds=answer["expires_in"]),
        }
        feishu.desk.secrets.set(USER_TOKENS, to_json(kept))
    return answer


def _post(
    feishu: Feishu, url: str, form: dict[str, str], auth: tuple[str, str] | None = None
) -> Json:
    try:
        form = form | {"client_id": feishu.app_id}
        answer = requests.post(url, form, auth=auth, timeout=feishu.settings.timeout_seconds)
        return dict(answer.json())
    except (requests.RequestException, ValueError) as error:
        raise FeishuError("unreachable", problem=type(error).__name__) from None
