"""Registers the app with one scan."""

from collections.abc import Callable
from dataclasses import dataclass, field

from pea.features.feishu.api.errors import FeishuError
from pea.features.feishu.api.scopes import ADDED_EVENTS, ADDED_SCOPES, USER_EVENTS, USER_SCOPES
from pea.features.feishu.api.settings import FeishuSettings

_ADDONS = {
    "scopes": {"tenant": list(ADDED_SCOPES), "user": list(USER_SCOPES)},
    "events": {"items": {"tenant": list(ADDED_EVENTS), "user": list(USER_EVENTS)}},
}


@dataclass(frozen=True)
class Registered:
    app_id: str
    app_secret: str = field(repr=False)
    brand: str
    # Who scanned, if Feishu says.
    owner: str | None


def register(settings: FeishuSettings, name: str, show: Callable[[str], None]) -> Registered:
    """Blocks until the link given to `show` has been scanned, refused or has expired."""
    import lark_oapi
    import requests
    from lark_oapi.scene.registration.errors import RegisterAppError

    statuses: list[str] = []
    try:
        result = lark_oapi.register_app(
            on_qr_code=lambda code: show(code["url"]),
            on_status_change=lambda change: statuses.append(change["status"]),
            domain=settings.accounts_domain,
            lark_domain=settings.lark_accounts_domain,
            app_preset={"name": name},
            addons=_ADDONS,
            # An app that another program listens to would get only a share of the events.
            create_only=True,
        )
    except RegisterAppError as error:
        raise FeishuError("scan_failed", problem=str(error)) from None
    except (requests.RequestException, ValueError, KeyError) as error:
        raise FeishuError("unreachable", problem=type(error).__name__) from None
    user = result.get("user_info") or {}
    is_lark = user.get("tenant_brand") == "lark" or "domain_switched" in statuses
    brand = "lark" if is_lark else "feishu"
    return Registered(result["client_id"], result["client_secret"], brand, user.get("open_id"))
