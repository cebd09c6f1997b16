"""Signing in to Microsoft by the device flow. A grant is msal's token cache, as text."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import msal
import requests

from pea.features.mail.records import Mailbox
from pea.features.mail.transport import connection
from pea.features.mail.transport.connection import MailboxError

_SCOPES = [
    "https://outlook.office.com/IMAP.AccessAsUser.All",
    "https://outlook.office.com/SMTP.Send",
]
_PASSING_ERRORS = ("temporarily_unavailable", "server_error")


@contextmanager
def _application(box: Mailbox, grant: str | None) -> Iterator[tuple[Any, Any]]:
    cache = msal.SerializableTokenCache()
    cache.deserialize(grant or "{}")
    try:
        with requests.Session() as http:
            application = msal.PublicClientApplication(
                box.client_id,
                authority=box.authority,
                token_cache=cache,
                # Otherwise Microsoft is asked about an authority that the owner has named.
                instance_discovery=False,
                http_client=_Client(http, box.ca_file),
            )
            yield application, cache
    except requests.exceptions.SSLError as error:
        raise MailboxError("certificate", error) from None
    except (OSError, ValueError, RuntimeError) as error:
        raise MailboxError("unreachable", error) from None


class _Client:
    """A session's own `verify` would give way to REQUESTS_CA_BUNDLE."""

    def __init__(self, http: Any, ca_file: str | None) -> None:
        options = {"verify": ca_file or True, "timeout": connection.TIMEOUT_SECONDS}
        self.get = lambda url, **given: http.get(url, **given | options)
        self.post = lambda url, **given: http.post(url, **given | options)


def sign_in(box: Mailbox, show: Callable[[str, str], None]) -> str:
    """Shows an address and a code, waits for the owner to enter it there, and returns the grant."""
    with _application(box, None) as (application, cache):
        answer = application.initiate_device_flow(_SCOPES)
        if "user_code" in answer:
            show(answer["verification_uri"], answer["user_code"])
            answer = application.acquire_token_by_device_flow(answer)
        if "access_token" not in answer:
            raise MailboxError("refused", _reason(answer))
        return str(cache.serialize())


def access_token(box: Mailbox, grant: str | None) -> tuple[str, str]:
    """The token, and the grant as it now is: using it may renew it."""
    with _application(box, grant) as (application, cache):
        account = next(iter(application.get_accounts()), None)
        answer = application.acquire_token_silent_with_error(_SCOPES, account) or {}
        if "access_token" not in answer:
            is_passing = answer.get("error") in _PASSING_ERRORS
            raise MailboxError("unreachable" if is_passing else "grant", _reason(answer))
        return answer["access_token"], cache.serialize()


def _reason(answer: dict[str, Any]) -> str:
    return str(answer.get("error_description") or answer.get("error") or "no grant").splitlines()[0]
