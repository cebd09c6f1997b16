"""The owner's optional permission to act as them, by the device flow, and calls made with it."""

import json
import time
from collections.abc import Callable
from datetime import datetime, timedelta

from filelock import FileLock

from pea.core.errors import PeaError
from pea.core.jsonable import to_json
from pea.core.messages import Notice, message
from pea.features.feishu.api import scopes
from pea.features.feishu.api.client import Feishu, Json
from pea.features.feishu.api.errors import FeishuError
from pea.store import outbox
from pea.store.desk import Desk

USER_TOKENS = "feishu_user_tokens"

_MARGIN = timedelta(minutes=10)
_REFRESH_REFUSED = {20026, 20037, 20064, 20073}
_STALE_USER_TOKEN = {99991668, 99991677}


def is_given(desk: Desk, scope: str | None = None) -> bool:
    """With a `scope`: whether Feishu named it among what was given, or named nothing."""
    kept = json.loads(desk.secrets.get(USER_TOKENS) or "null")
    # The first release asked only to read the calendar.
    given = kept and kept.get("scopes", ["calendar:calendar.event:read"])
    return kept is not None and (not (scope and given) or scope in given)


class AsOwner(Feishu):
    """Every call raises `needs_consent` while the permission or its scope is lacking."""

    def call(
        self,
        method: str,
        path: str,
        body: Json | None = None,
        query: Json | None = None,
        *,
        repeatable: bool = True,
        user_token: str | None = None,
    ) -> Json:
        token = user_token or _user_token(self)
        try:
            return super().call(method, path, body, query, repeatable=repeatable, user_token=token)
        except FeishuError as error:
            if error.code == "missing_scope":
                raise lacking(self, error.message.values["scope"]) from None
            if user_token or error.number not in _STALE_USER_TOKEN or error.may_have_happened:
                raise
        renewed = _user_token(self, refused=token)
        return self.call(method, path, body, query, repeatable=repeatable, user_token=renewed)


def lacking(feishu: Feishu, scope: str | None = None) -> FeishuError:
    link = scopes.needs(feishu.settings)["user_link"]
    return FeishuError("needs_consent", scope=scope, link=link)


def _begin(feishu: Feishu, wanted: list[str]) -> Json:
    url = f"{feishu.settings.accounts_origin}/oauth/v1/device_authorization"
    form = {"scope": " ".join([*wanted, "offline_access"])}
    return _post(feishu, url, form, (feishu.app_id, feishu.app_secret))


def ask(feishu: Feishu, show: Callable[[str], None]) -> None:
    """Show a link, and wait until the owner has answered it."""
    begun = _begin(feishu, list(scopes.CONSENT_SCOPES))
    if begun.get("error") == "invalid_scope":
        # One scope that the app lacks must not cost the others.
        held = [each for each in scopes.CONSENT_SCOPES if "device_code" in _begin(feishu, [each])]
        begun = _begin(feishu, held)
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


def _user_token(feishu: Feishu, refused: str | None = None) -> str:
    desk = feishu.desk
    # A refresh token works once.
    with FileLock(desk.home / "feishu_consent.lock"):
        kept = json.loads(desk.secrets.get(USER_TOKENS) or "null")
        if kept is None:
            raise lacking(feishu)
        is_fresh = datetime.fromisoformat(kept["expires"]) - _MARGIN > desk.now
        if is_fresh and kept["access"] != refused:
            return str(kept["access"])
        # On a full disk this fails, before the token is spent on one that could not be kept.
        desk.secrets.set(USER_TOKENS, to_json(kept))
        answer = _tokens(feishu, grant_type="refresh_token", refresh_token=kept["refresh"])
    if answer.get("access_token"):
        return str(answer["access_token"])
    if answer.get("code") in _REFRESH_REFUSED or not kept["refresh"]:
        told = message("feishu_calendar.lapsed")
        outbox.queue(desk, Notice(f"titles_lapsed:{desk.today}", "calendar", told))
        desk.secrets.set(USER_TOKENS, None)
        raise lacking(feishu)
    raise FeishuError("unreachable", answer.get("code"), problem=answer.get("error", "?"))


def _tokens(feishu: Feishu, **form: str) -> Json:
    """Ask for tokens, and keep any that come."""
    url = f"{feishu.settings.origin}/open-apis/authen/v2/oauth/token"
    answer = _post(feishu, url, form | {"client_secret": feishu.app_secret})
    if answer.get("access_token"):
        kept = {
            "access": answer["access_token"],
            "refresh": answer.get("refresh_token", ""),
            "scopes": answer.get("scope", "").split(),
            "expires": feishu.desk.now + timedelta(seconds=answer["expires_in"]),
        }
        feishu.desk.secrets.set(USER_TOKENS, to_json(kept))
    return answer


def _post(
    feishu: Feishu, url: str, form: dict[str, str], auth: tuple[str, str] | None = None
) -> Json:
    import requests

    try:
        form = form | {"client_id": feishu.app_id}
        answer = requests.post(url, form, auth=auth, timeout=feishu.settings.timeout_seconds)
        return dict(answer.json())
    except (requests.RequestException, ValueError) as error:
        raise FeishuError("unreachable", problem=type(error).__name__) from None
