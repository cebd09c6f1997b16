"""Microsoft's sign-in on loopback: the device flow, renewal, and what a mail server asks of it."""

import base64
import json
import secrets
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import parse_qsl

CLIENT_ID = "0b5e7c1a-0000-4000-8000-000000000001"
USER_CODE = "HX7QK2M9"


def _encoded(document):
    return base64.urlsafe_b64encode(json.dumps(document).encode()).decode().rstrip("=")


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        form = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        answer = self.server.stand_in.answer(self.path.partition("?")[0], dict(parse_qsl(form)))
        body = json.dumps(answer).encode()
        self.send_response(400 if "error" in answer else 200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    do_GET = do_POST

    def log_message(self, *_):
        pass


class Microsoft:
    """`user` signs in at once. Tokens last a minute, so that msal renews them at every use."""

    def __init__(self):
        self.user, self.tokens, self.refresh_token = None, {}, None
        self._servers = []

    def __enter__(self):
        self.introspection_url = f"http://127.0.0.1:{self._serve(None)}/introspect"
        return self

    def __exit__(self, *_):
        for server in self._servers:
            server.shutdown()
            server.server_close()

    def open_sign_in(self, certificates):
        self.authority = f"https://127.0.0.1:{self._serve(certificates.for_server())}/common"

    def _serve(self, tls):
        server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        server.stand_in = self
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        self._servers.append(server)
        return server.server_port

    def revoke(self):
        self.tokens, self.refresh_token = {}, None

    def answer(self, path, form):
        if path == "/introspect":
            user = self.tokens.get(form.get("token"))
            return {"active": bool(user), "email": user or ""}
        if path.endswith("openid-configuration"):
            return {
                "issuer": f"{self.authority}/v2.0",
                "authorization_endpoint": f"{self.authority}/authorize",
                "device_authorization_endpoint": f"{self.authority}/devicecode",
                "token_endpoint": f"{self.authority}/token",
            }
        if form.get("client_id") != CLIENT_ID:
            return {
                "error": "unauthorized_client",
                "error_description": "AADSTS700016: no such app",
            }
        if path.endswith("devicecode"):
            codes = {"user_code": USER_CODE, "device_code": "device", "expires_in": 900}
            return codes | {"verification_uri": f"{self.authority}/devicelogin", "interval": 1}
        is_renewal = form["grant_type"] == "refresh_token"
        if is_renewal and form["refresh_token"] != self.refresh_token:
            return {"error": "invalid_grant", "error_description": "AADSTS700082: it has expired"}
        return self._tokens(form["scope"] if is_renewal else None)

    def _tokens(self, scope):
        token, self.refresh_token = secrets.token_hex(), secrets.token_hex()
        self.tokens[token] = self.user
        claims = {"aud": CLIENT_ID, "sub": "u", "preferred_username": self.user}
        claims |= {"iss": f"{self.authority}/v2.0", "exp": int(time.time()) + 600}
        return {
            "token_type": "Bearer",
            "access_token": token,
            "refresh_token": self.refresh_token,
            "expires_in": 60,
            "id_token": f"{_encoded({'alg': 'none'})}.{_encoded(claims)}.",
            "client_info": _encoded({"uid": "u", "utid": "t"}),
        } | ({"scope": scope} if scope else {})
