"""The app's credentials, tenant and user tokens, and scopes."""

import base64
import os

from testkit.standins.feishu.wire import OWNER, Bare, Refusal, new_id, route

TEMPLATE_SCOPES = {"im:message.p2p_msg:readonly", "im:message:send_as_bot", "im:message:readonly"}
TEMPLATE_EVENTS = {"im.message.receive_v1", "card.action.trigger"}
OTHER_SCOPES = {
    "im:message.reactions:write_only",
    "bitable:app",
    "docs:event:subscribe",
    "docs:permission.setting:read",
    "docs:permission.setting:write_only",
    "calendar:calendar.free_busy:read",
    "calendar:calendar:read",
    *(f"calendar:calendar.event:{verb}" for verb in ("read", "create", "update", "delete")),
    "calendar:calendar.event:reply",
    "task:task:write",
    "contact:user.basic_profile:readonly",
    "contact:user:search",
    "minutes:minutes.artifacts:read",
    "docx:document:readonly",
}
OTHER_EVENTS = {
    "drive.file.bitable_record_changed_v1",
    "drive.file.bitable_field_changed_v1",
    "application.bot.menu_v6",
    "calendar.calendar.event.changed_v4",
    "task.task.update_user_access_v2",
}
BOT = "ou_bot"


class Auth:
    def __init__(self, feishu):
        self.feishu = feishu
        # The SDK caches tokens by app id across a process.
        self.app_id = f"cli_{os.urandom(8).hex()}"
        self.app_secret = os.urandom(16).hex()
        self.scopes = set(TEMPLATE_SCOPES)
        self.user_scopes = {"offline_access"}
        self.events = set(TEMPLATE_EVENTS)
        # By token: its holder and when it expires.
        self.tokens = {}
        self.refresh_tokens = {}
        # What the owner does with a request to act as them: True, False, or None to leave it.
        self.consent = True
        # A user token has the scopes that were asked for, and that the app has too.
        self.asked = set()
        self.is_approved_by_admin = False

    def grant_everything(self):
        self.scopes |= OTHER_SCOPES
        self.user_scopes |= OTHER_SCOPES
        self.events |= OTHER_EVENTS

    def expire_tokens(self):
        self.tokens.clear()

    def admit(self, request, scope):
        status = self.feishu.switches.token_error_status
        token = request.headers.get("authorization", "").removeprefix("Bearer ")
        if not token.startswith(("t-", "u-")):
            raise Refusal(99991671 if token else 99991661, "Missing access token", status)
        holder, expires = self.tokens.get(token, (None, 0))
        if expires <= self.feishu.now():
            raise Refusal(99991663 if token[0] == "t" else 99991677, "Invalid token", status)
        if self.feishu.switches.needs_admin_approval and not self.is_approved_by_admin:
            raise Refusal(99991662, "The app is not available")
        if scope and scope not in (self.scopes if holder == BOT else self.user_scopes & self.asked):
            if self.feishu.switches.names_weakest_scope_first:
                scope = f"{scope}:readonly, {scope}"
            text = f"Access denied. One of the following scopes is required: [{scope}]."
            raise Refusal(99991672 if holder == BOT else 99991679, text)
        return holder

    @route("POST", "/auth/v3/tenant_access_token/internal", token=False, counted=False)
    def tenant_token(self, request):
        if request.body.get("app_id") != self.app_id:
            raise Refusal(10003, "invalid param", 200)
        if request.body.get("app_secret") != self.app_secret:
            raise Refusal(10014, "app secret invalid", 200)
        now = self.feishu.now()
        fresh = (t for t, (who, end) in self.tokens.items() if who == BOT and end - now >= 1800)
        token = next(fresh, None) or new_id("t-")
        _, expires = self.tokens.setdefault(token, (BOT, now + 7200))
        return Bare(code=0, msg="ok", tenant_access_token=token, expire=int(expires - now))

    @route("GET", "/bot/v3/info")
    def bot_info(self, request):
        return Bare(code=0, msg="ok", bot={"activate_status": 2, "open_id": BOT})

    @route("POST", "//oauth/v1/device_authorization", token=False, counted=False)
    def device_authorization(self, request):
        basic = base64.b64encode(f"{self.app_id}:{self.app_secret}".encode()).decode()
        if request.headers.get("authorization") != f"Basic {basic}":
            return Bare(error="invalid_client")
        asked = set(request.body["scope"].split())
        if asked - self.user_scopes and self.feishu.switches.consent_refuses_other_scopes:
            return Bare(error="invalid_scope")
        self.asked |= asked
        link = f"{self.feishu.url}/consent?user_code=ABCD"
        return Bare(
            device_code="device",
            user_code="ABCD",
            verification_uri_complete=link,
            interval=0,
            expires_in=240,
        )

    @route("POST", "/authen/v2/oauth/token", token=False, counted=False)
    def user_token(self, request):
        form, now = request.body, self.feishu.now()
        if (form.get("client_id"), form.get("client_secret")) != (self.app_id, self.app_secret):
            return Bare(code=20002, error="invalid_client")
        if form.get("grant_type") == "refresh_token":
            expires = self.refresh_tokens.get(form.get("refresh_token"))
            if expires is None or expires <= now:
                code = {None: 20026, 0: 20073}.get(expires, 20037)
                return Bare(code=code, error="invalid_grant")
            self.refresh_tokens[form["refresh_token"]] = 0
        elif not self.consent:
            return Bare(error="authorization_pending" if self.consent is None else "access_denied")
        access, refresh = new_id("u-"), new_id("ur-")
        self.tokens[access] = (OWNER, now + 7200)
        self.refresh_tokens[refresh] = now + 604800
        return Bare(
            code=0,
            access_token=access,
            scope=" ".join(self.asked & self.user_scopes),
            expires_in=7200,
            refresh_token=refresh,
            refresh_token_expires_in=604800,
        )
