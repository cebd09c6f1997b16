"""One text through `hermes send`."""

import json
import re

from pea.core.errors import DeliveryError, PeaError
from pea.features.hosts.tools import shell

# In a mail's subject these would attach a local file, mention people or hide a link.
_DIRECTIVE = re.compile(r"(MEDIA(?=:)|\[(?=\[)|<(?=at\b)|\](?=\())", re.IGNORECASE)
_ZERO_WIDTH_SPACE = "\u200b"
_NEVER_LEFT = re.compile(
    r"HTTP 4\d\d|\[\d{5,}\]|not configured|Unknown platform|No home channel|Could not resolve"
)


class NotSent(DeliveryError):
    """The text is known not to have arrived. After any other DeliveryError it may have."""


def send(program: str, folder: str, target: str, text: str) -> str:
    """Returns the platform's id for the message."""
    words = [program, "send", "--to", target, "--json", "--file", "-"]
    inert = _DIRECTIVE.sub(rf"\1{_ZERO_WIDTH_SPACE}", text)
    try:
        finished = shell.run(words, inert, {"HERMES_HOME": folder, "PYTHONUTF8": "1"})
    except OSError as error:
        raise NotSent(f"hermes could not be run: {error.strerror}") from None
    except PeaError:
        raise DeliveryError("hermes send did not finish") from None
    try:
        # Plugins may print lines of their own first.
        answer = json.loads("{" + f"\n{finished.stdout}".rpartition("\n{")[2])
    except ValueError:
        answer = {}
    if finished.returncode == 0 and answer.get("success") and not answer.get("skipped"):
        return str(answer.get("message_id") or target)
    reason = str(answer.get("error") or f"hermes send exited with {finished.returncode}")[:300]
    is_refused = finished.returncode == 2 or answer.get("skipped") or _NEVER_LEFT.search(reason)
    raise (NotSent if is_refused else DeliveryError)(reason)
