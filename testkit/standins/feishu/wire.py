"""What the services share: requests, refusals, routes and paging."""

import itertools
import re
from dataclasses import dataclass, field

OWNER = "ou_owner"
STRANGER = "ou_stranger"

_serial = itertools.count(1)


def new_id(prefix):
    return f"{prefix}{next(_serial):07d}"


@dataclass
class Request:
    method: str
    path: str
    query: dict
    headers: dict
    # Parsed JSON, or the fields of a form.
    body: dict = field(default_factory=dict)
    # The route's function name, and who holds the bearer token: the bot or a user.
    name: str = ""
    caller: str | None = None


class Refusal(Exception):
    def __init__(self, code, msg="", status=400, headers=None):
        super().__init__(code, msg)
        self.code, self.msg, self.status, self.headers = code, msg, status, headers or {}


def as_user(request):
    if request.caller != OWNER:
        raise Refusal(99991663, "This call takes only a user access token")


class Bare(dict):
    """An answer with no `data` wrapper."""


def route(method, path, scope=None, *, token=True, counted=True):
    """Serve `path`, whose `{parts}` become arguments: under /open-apis unless it starts //."""

    def mark(function):
        full = path[1:] if path.startswith("//") else f"/open-apis{path}"
        function.pattern = re.compile(re.sub(r"\{\w+\}", "([^/]+)", full))
        function.method, function.scope = method, scope
        function.needs_token, function.counted = token, counted
        return function

    return mark


def page(request, items, largest, refusal):
    size = int(request.query.get("page_size", 20))
    if not 0 < size <= largest:
        raise refusal
    start = int(request.query.get("page_token") or 0)
    # A last page carries a token too.
    return {
        "items": items[start : start + size],
        "has_more": start + size < len(items),
        "page_token": str(start + size),
        "total": len(items),
    }
