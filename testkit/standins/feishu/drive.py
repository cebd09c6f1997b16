"""Who may open a Base, and whether it raises events."""

from testkit.standins.feishu.wire import OWNER, STRANGER, Refusal, route

_PUBLIC = "/drive/v2/permissions/{token}/public"


class Drive:
    def __init__(self, feishu):
        self.feishu = feishu

    @route("POST", "/drive/v1/permissions/{token}/members", "bitable:app")
    def add_member(self, request, token):
        body = request.body
        if (
            request.query.get("type") != "bitable"
            or body.get("member_type") != "openid"
            or body.get("member_id") not in (OWNER, STRANGER)
            or body.get("perm") not in ("view", "edit", "full_access")
        ):
            raise Refusal(1063001, "Invalid parameter")
        self.feishu.base.app(token).members[body["member_id"]] = body["perm"]
        return {"member": body}

    @route("POST", "/drive/v1/files/{token}/subscribe", "docs:event:subscribe")
    def subscribe(self, request, token):
        if request.query.get("file_type") != "bitable":
            raise Refusal(1069604, "Invalid file_type")
        self.feishu.base.app(token).subscribed = True
        return {}

    def _shared(self, request, token):
        if request.query.get("type") != "bitable":
            raise Refusal(1063001, "Invalid parameter")
        return self.feishu.base.app(token)

    @route("GET", _PUBLIC, "docs:permission.setting:read")
    def get_sharing(self, request, token):
        return {"permission_public": {"link_share_entity": self._shared(request, token).link_share}}

    @route("PATCH", _PUBLIC, "docs:permission.setting:write_only")
    def patch_sharing(self, request, token):
        self._shared(request, token).link_share = request.body["link_share_entity"]
        return {"permission_public": request.body}
