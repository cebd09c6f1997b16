"""Calls to Feishu: tokens, retries and the count against the month's budget."""

import json
from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from functools import cache
from typing import Any, TypeVar

from tenacity import (
    RetryCallState,
    Retrying,
    retry_if_exception,
    stop_after_attempt,
    wait_exponential,
)

from pea.features.feishu.api.budget import Budget
from pea.features.feishu.api.errors import MAYBE_LAG, STALE_TOKEN, FeishuError, refusal
from pea.features.feishu.api.settings import APP_SECRET, FeishuSettings
from pea.store.desk import Desk

Json = dict[str, Any]
T = TypeVar("T")

_SOCKET_DISCOVERY = "/callback/ws/endpoint"
_TRIES = 3
_TRIES_FOR_LAG = 6
_LONGEST_WAIT_SECONDS = 5
_TOKEN_MARGIN = timedelta(minutes=10)

# By origin, app id and secret. The SDK's own cache keeps a token that Feishu has refused.
_tokens: dict[tuple[str, str, str], tuple[str, datetime]] = {}


@cache
def _sdk_client(origin: str, timeout: float) -> Any:
    import lark_oapi

    builder = lark_oapi.Client.builder().domain(origin).timeout(timeout)
    return builder.enable_set_token(True).log_level(lark_oapi.LogLevel.ERROR).build()


class Feishu:
    """With `essential`, as for messages, calls may use the reserve. Others stop short of it."""

    def __init__(
        self,
        desk: Desk,
        *,
        essential: bool = False,
        patient: bool = False,
        trying: tuple[FeishuSettings, str] | None = None,
    ) -> None:
        """A `patient` client waits for what has just been made to appear.

        `trying` gives settings and a secret that are not stored yet.
        """
        self.desk = desk
        self.essential = essential
        self.patient = patient
        stored = desk.config.get(FeishuSettings), desk.secrets.get(APP_SECRET)
        self.settings, secret = trying or stored
        if not (self.settings.app_id and secret):
            raise FeishuError("not_set_up")
        self.app_id, self.app_secret = self.settings.app_id, secret
        self._identity = (self.settings.origin, self.app_id, secret)

    @property
    def owner(self) -> str:
        if not self.settings.owner:
            raise FeishuError("not_set_up")
        return self.settings.owner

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
        """The answer's `data`. `path` is under /open-apis.

        A call that is not `repeatable` is never tried again once it may have taken effect.
        """
        unsure = False

        def is_worth_another_try(error: BaseException) -> bool:
            nonlocal unsure
            if not isinstance(error, FeishuError):
                return False
            # A refusal of the second try says nothing about the first.
            unsure = error.may_have_happened = unsure or error.may_have_happened
            if error.number in STALE_TOKEN:
                _tokens.pop(self._identity, None)
                return True
            is_passing = error.code in ("too_fast", "unreachable")
            is_soon = error.wait_seconds <= _LONGEST_WAIT_SECONDS
            return is_passing and is_soon and (repeatable or not unsure)

        retrying = Retrying(
            retry=retry_if_exception(is_worth_another_try),
            stop=stop_after_attempt(_TRIES),
            wait=self._pause,
            reraise=True,
        )
        answer: Json = self.waiting_out_lag(
            lambda: retrying(self._counted, method, path, body, query, user_token)
        )
        return answer.get("data", answer) or {}

    def waiting_out_lag(self, step: Callable[[], T]) -> T:
        return Retrying(
            retry=retry_if_exception(lambda error: getattr(error, "number", 0) in MAYBE_LAG),
            stop=stop_after_attempt(_TRIES_FOR_LAG if self.patient else 1),
            wait=wait_exponential(multiplier=2 * self.settings.retry_seconds),
            reraise=True,
        )(step)

    def pages(
        self, method: str, path: str, size: int, body: Json | None = None, query: Json | None = None
    ) -> Iterator[Json]:
        """Every item of a list, fetched `size` at a time."""
        query = (query or {}) | {"page_size": size}
        while True:
            data = self.call(method, path, body, query)
            yield from data.get("items") or ()
            if not data.get("has_more"):
                return
            query = query | {"page_token": data["page_token"]}

    def token(self) -> str:
        """The tenant token. Asking for one is not counted."""
        token, expires = _tokens.get(self._identity, ("", self.desk.now))
        if expires - _TOKEN_MARGIN <= self.desk.now:
            credentials = {"app_id": self.app_id, "app_secret": self.app_secret}
            try:
                answer = self._exchange(
                    "POST", "/auth/v3/tenant_access_token/internal", credentials
                )
            except FeishuError as error:
                # The call that wanted the token was never made.
                error.may_have_happened = False
                raise
            token = answer["tenant_access_token"]
            _tokens[self._identity] = token, self.desk.now + timedelta(seconds=answer["expire"])
        return token

    def discover_socket(self) -> None:
        """Ask for the long connection's address without opening it. It is not counted."""
        credentials = {"AppID": self.app_id, "AppSecret": self.app_secret}
        self._exchange("POST", _SOCKET_DISCOVERY, credentials)

    def _pause(self, state: RetryCallState) -> float:
        asked = getattr(state.outcome and state.outcome.exception(), "wait_seconds", 0)
        return float(max(asked, self.settings.retry_seconds * state.attempt_number))

    def _counted(
        self, method: str, path: str, body: Json | None, query: Json | None, user_token: str | None
    ) -> Json:
        if not self.essential and not (budget := Budget.of(self.desk)).spare:
            raise FeishuError("budget_kept", used=budget.used, limit=budget.limit)
        token = user_token or self.token()
        with self.desk.db.unsynced():
            self.desk.count("feishu_calls")
        try:
            return self._exchange(method, path, body, query, token)
        except FeishuError as error:
            if error.code == "quota_spent" or not (error.number or error.may_have_happened):
                self.desk.count("feishu_calls", -1)
            raise

    def _exchange(
        self, method: str, path: str, body: Json | None, query: Json | None = None, token: str = ""
    ) -> Json:
        import lark_oapi
        import requests
        from urllib3.exceptions import ConnectTimeoutError, MaxRetryError

        request = lark_oapi.BaseRequest()
        request.http_method = lark_oapi.HttpMethod[method]
        request.uri = path if path == _SOCKET_DISCOVERY else f"/open-apis{path}"
        request.headers = {"Content-Type": "application/json; charset=utf-8"}
        # A plain dict keeps the nulls that clear cells. The SDK's typed bodies drop them.
        request.body = body
        request.queries = [(name, str(value)) for name, value in (query or {}).items()]
        option = lark_oapi.RequestOption()
        if token.startswith("u-"):
            request.token_types, option.user_access_token = {lark_oapi.AccessTokenType.USER}, token
        elif token:
            request.token_types = {lark_oapi.AccessTokenType.TENANT}
            option.tenant_access_token = token
        client = _sdk_client(self.settings.origin, self.settings.timeout_seconds)
        try:
            raw = client.request(request, option).raw
            # The SDK takes any page with status 200 for a success.
            answer = json.loads(raw.content)
            number = int(answer["code"])
        except (requests.RequestException, ValueError, KeyError, TypeError) as error:
            cause = next(iter(error.args), None)
            unsent = isinstance(cause, MaxRetryError) and isinstance(
                cause.reason, ConnectTimeoutError
            )
            problem = type(error).__name__
            raise FeishuError(
                "unreachable", may_have_happened=not unsent, problem=problem
            ) from None
        if number:
            headers = {name.lower(): value for name, value in raw.headers.items()}
            wait_seconds = float(headers.get("x-ogw-ratelimit-reset", 0))
            text = str(answer.get("msg", ""))
            raise refusal(number, text, raw.status_code, wait_seconds, self.settings)
        return dict(answer)
