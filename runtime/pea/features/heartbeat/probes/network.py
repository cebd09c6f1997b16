"""Whether the owner's services answer. Each probe returns the problem, or None."""

import socket
from http.client import HTTPException
from urllib.error import HTTPError, URLError
from urllib.parse import quote, urlsplit
from urllib.request import HTTPRedirectHandler, build_opener

_GREETING_BYTES = 4096


class _StayHere(HTTPRedirectHandler):
    """A redirect shows that the service is up, and may lead to a host the owner never named."""

    def redirect_request(self, *_: object, **__: object) -> None:
        return None


def _cause(error: object) -> str:
    return getattr(error, "strerror", None) or type(error).__name__


def web_problem(url: str, seconds: float) -> str | None:
    parts = urlsplit(url)
    path, query = (quote(part, safe="%/:=&?+,;@") for part in (parts.path, parts.query))
    try:
        address = parts._replace(path=path, query=query).geturl()
        build_opener(_StayHere).open(address, timeout=seconds).close()
    except HTTPError as error:
        with error:
            return f"HTTP {error.code}" if error.code >= 400 else None
    except URLError as error:
        return _cause(error.reason)
    except (OSError, HTTPException) as error:
        return _cause(error)
    return None


def ssh_problem(address: str, seconds: float) -> str | None:
    """Reads the server's greeting, and sends nothing."""
    parts = urlsplit(f"//{address}")
    try:
        with (
            socket.create_connection((parts.hostname, parts.port or 22), seconds) as connection,
            connection.makefile("rb") as stream,
        ):
            # Other lines may come before the greeting.
            lines = iter(lambda: stream.readline(_GREETING_BYTES), b"")
            greets = any(
                line.startswith(b"SSH-") for _, line in zip(range(20), lines, strict=False)
            )
    except OSError as error:
        return _cause(error)
    return None if greets else "not SSH"
