"""The HTTP front: routing, tokens, scopes, call counts and faults."""

import json
import threading
import time
from collections import Counter
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, unquote, urlsplit

from testkit.standins.feishu import faults
from testkit.standins.feishu.auth import Auth
from testkit.standins.feishu.base import Base
from testkit.standins.feishu.calendar import Calendar
from testkit.standins.feishu.contacts import Contacts
from testkit.standins.feishu.documents import Documents
from testkit.standins.feishu.drive import Drive
from testkit.standins.feishu.files import Files
from testkit.standins.feishu.messages import Messages
from testkit.standins.feishu.records import Records
from testkit.standins.feishu.registration import Registration
from testkit.standins.feishu.socket import Socket
from testkit.standins.feishu.switches import Switches
from testkit.standins.feishu.tasks import Tasks
from testkit.standins.feishu.wire import OWNER, Bare, Refusal, Request, new_id

_JSON = {"Content-Type": "application/json; charset=utf-8"}


class Feishu:
    """One tenant with one app. `now` gives its time in epoch seconds."""

    def __init__(self, now=time.time, **switches):
        self.now = now
        self.switches = Switches(**switches)
        self.lock = threading.RLock()
        # Calls that count against the quota, by route.
        self.calls = Counter()
        self.quota = float("inf")
        self.faults = []
        self.auth = Auth(self)
        self.registration = Registration(self)
        self.messages = Messages(self)
        self.base = Base(self)
        self.records = Records(self)
        self.drive = Drive(self)
        self.files = Files(self)
        self.calendar = Calendar(self)
        self.contacts = Contacts(self)
        self.tasks = Tasks(self)
        self.documents = Documents(self)
        self.socket = Socket(self)
        # The fewest `{parts}` first, so that events/instance_view is not taken for an event.
        routes = [
            getattr(service, name)
            for service in list(vars(self).values())
            for name, member in vars(type(service)).items()
            if hasattr(member, "pattern")
        ]
        self._routes = sorted(routes, key=lambda each: each.pattern.groups)
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._http.feishu = self
        self.url = f"http://127.0.0.1:{self._http.server_port}"
        threading.Thread(target=self._http.serve_forever, args=(0.02,), daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.socket.close()
        self._http.shutdown()
        self._http.server_close()

    @property
    def counted(self):
        return self.calls.total()

    def fail(self, kind, on="", times=1, skip=0):
        self.faults.append(faults.Fault(kind, on, times, skip))

    def point(self, owner):
        """Aim a home at this server, and share its clock. Nothing is set up yet."""
        clock = owner.desk.clock
        self.now = lambda: clock.now().timestamp()
        names = ("domain", "accounts_domain", "lark_domain", "lark_accounts_domain")
        _configure(owner, dict.fromkeys(names, self.url) | {"retry_seconds": 0})

    def pair(self, owner):
        """Leave a home as set-up would, but with no Base and no call made."""
        self.point(owner)
        self.auth.grant_everything()
        _configure(owner, {"app_id": self.auth.app_id, "owner": OWNER})
        owner.desk.config.changed("channel", "feishu").save()
        owner.desk.secrets.set("feishu_app_secret", self.auth.app_secret)

    def answer(self, request, raw):
        """Status, headers and body; or None to hang up."""
        for handler in self._routes:
            if handler.method == request.method and (at := handler.pattern.fullmatch(request.path)):
                break
        else:
            return 404, {"Content-Type": "text/plain"}, b"404 page not found"
        request.name = handler.__name__
        with self.lock:
            fault = next((each.kind for each in self.faults if each.strikes(handler)), None)
            self.calls[request.name] += handler.counted
            if fault == "dropped":
                return None
            if fault == "empty":
                return 200, _JSON, b""
            if fault in faults.PAGES:
                return faults.PAGES[fault], {"Content-Type": "text/html"}, b"<html>Sign in</html>"
            try:
                if isinstance(refusal := faults.REFUSALS.get(fault, fault), Refusal):
                    raise refusal
                answer = self._serve(handler, request, raw, map(unquote, at.groups()))
                if fault == "504":
                    raise Refusal(1255040, "Request timed out", 504)
            except Refusal as refusal:
                body = {"code": refusal.code, "msg": refusal.msg}
                return refusal.status, _JSON | refusal.headers, json.dumps(body).encode()
            if isinstance(answer, bytes):
                return 200, {"Content-Type": "application/octet-stream"}, answer
            body = answer if isinstance(answer, Bare) else {"code": 0, "msg": "ok", "data": answer}
            encoded = json.dumps(body).encode()
        if callable(fault):
            fault()
        return None if fault == "lost" else (200, _JSON, encoded)

    def _serve(self, handler, request, raw, parts):
        content_type = request.headers.get("content-type", "")
        if "x-www-form-urlencoded" in content_type:
            request.body = dict(parse_qsl(raw.decode()))
        elif raw:
            if handler.needs_token and "application/json" not in content_type:
                raise Refusal(9499, "Bad Request: Content-Type")
            request.body = json.loads(raw)
        if handler.needs_token:
            request.caller = self.auth.admit(request, handler.scope)
        if handler.counted and self.counted > self.quota:
            raise faults.REFUSALS["quota"]
        return handler(request, *parts)


def _configure(owner, values):
    config = owner.desk.config
    for key, value in values.items():
        config = config.changed(f"feishu.{key}", value)
    config.save()


class _Handler(BaseHTTPRequestHandler):
    disable_nagle_algorithm = True

    def _handle(self):
        url = urlsplit(self.path)
        headers = {name.lower(): value for name, value in self.headers.items()}
        request = Request(self.command, url.path, dict(parse_qsl(url.query)), headers)
        raw = self.rfile.read(int(headers.get("content-length", 0)))
        if (answer := self.server.feishu.answer(request, raw)) is None:
            return
        status, headers, body = answer
        # A test may have killed the caller.
        with suppress(ConnectionError):
            self.send_response(status)
            extra = {"Content-Length": len(body), "X-Tt-Logid": new_id("log")}
            for name, value in (headers | extra).items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(body)

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = _handle

    def log_message(self, *_):
        pass
