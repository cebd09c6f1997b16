"""Who can open the Base: the owner, and nobody who merely has its address."""

from pea.features.feishu.api.client import Feishu
from pea.features.feishu.api.errors import FeishuError
from pea.features.feishu.api.layout import Layout

_BITABLE = {"type": "bitable"}


def _settings_path(layout: Layout) -> str:
    return f"/drive/v2/permissions/{layout.token}/public"


def admit_owner(feishu: Feishu, layout: Layout) -> None:
    member = {"member_type": "openid", "member_id": feishu.owner, "perm": "full_access"}
    feishu.call("POST", f"/drive/v1/permissions/{layout.token}/members", member, _BITABLE)


def close_link(feishu: Feishu, layout: Layout) -> FeishuError | None:
    """Returns why it could not be closed, which is no reason to go without a Base."""
    try:
        feishu.call("PATCH", _settings_path(layout), {"link_share_entity": "closed"}, _BITABLE)
    except FeishuError as error:
        if error.code not in ("missing_scope", "refused", "base_forbidden"):
            raise
        return FeishuError("link_not_closed", problem=error.message, needs=_needs(error))
    layout.is_link_closed = True
    layout.save(feishu.desk)
    return None


def check_link(feishu: Feishu, layout: Layout) -> None:
    try:
        settings = feishu.call("GET", _settings_path(layout), query=_BITABLE)["permission_public"]
    except FeishuError as error:
        if layout.is_link_closed:
            raise
        raise FeishuError("link_not_closed", problem=error.message, needs=_needs(error)) from None
    if settings.get("link_share_entity") != "closed":
        raise FeishuError("link_open", shared=settings.get("link_share_entity"))


def _needs(error: FeishuError) -> object:
    return error.message.values["needs"] if error.code == "missing_scope" else None
