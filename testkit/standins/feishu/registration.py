"""One-scan app registration."""

import base64
import gzip
import json
from urllib.parse import parse_qs, urlsplit

from testkit.standins.feishu.auth import OTHER_EVENTS, OTHER_SCOPES
from testkit.standins.feishu.wire import OWNER, Bare, route


class Registration:
    def __init__(self, feishu):
        self.feishu = feishu
        self.brand = "feishu"
        self.took_app_in_use = False
        # What a poll answers until the scan. A test may set access_denied or expired_token.
        self.error = "authorization_pending"

    def scan(self, link):
        """The owner scans the code, which carries the scopes asked for."""
        auth = self.feishu.auth
        query = parse_qs(urlsplit(link).query)
        packed, is_new = query.get("addons"), query.get("createOnly") == ["true"]
        self.took_app_in_use = self.feishu.switches.offers_existing_apps and not is_new
        if packed and self.feishu.switches.addons_honoured:
            addons = json.loads(gzip.decompress(base64.urlsafe_b64decode(packed[0] + "===")))
            # Unknown names are ignored without an error.
            auth.scopes |= OTHER_SCOPES & set(addons.get("scopes", {}).get("tenant", ()))
            auth.user_scopes |= OTHER_SCOPES & set(addons.get("scopes", {}).get("user", ()))
            events = addons.get("events", {}).get("items", {})
            auth.events |= OTHER_EVENTS & {*events.get("tenant", ()), *events.get("user", ())}
        self.error = None

    @route("POST", "//oauth/v1/app/registration", token=False, counted=False)
    def register(self, request):
        form, auth = request.body, self.feishu.auth
        if form["action"] == "init":
            return Bare(supported_auth_methods=["client_secret"])
        if form["action"] == "begin" and form.get("archetype") == "PersonalAgent":
            link = f"{self.feishu.url}/page/launcher?user_code=WXYZ"
            return Bare(
                device_code="device", verification_uri_complete=link, interval=0.05, expires_in=20
            )
        if form.get("device_code") != "device":
            return Bare(error="invalid_request")
        if self.error:
            return Bare(error=self.error)
        result = Bare(client_id=auth.app_id, client_secret=auth.app_secret)
        if self.feishu.switches.registration_names_user:
            result["user_info"] = {"open_id": OWNER, "tenant_brand": self.brand}
        return result
