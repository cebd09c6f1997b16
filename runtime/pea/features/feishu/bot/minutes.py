"""Minutes that are forwarded, as messages or as a link. Their text stays data."""

import re

from pea.core import limits
from pea.core.messages import Button, Message, button, message
from pea.features.chat.conversation import press
from pea.features.feishu.api import consent
from pea.features.feishu.api.consent import AsOwner
from pea.features.feishu.api.errors import FeishuError
from pea.features.feishu.bot.incoming import Arrival, fit_to_keep
from pea.store.desk import Desk

_WORDS = r"纪要|妙记|会议记录|行动项|待办|\bminutes\b|\bmeeting notes\b|\baction items\b"
_HEADING = re.compile(rf"(?im)^\D{{0,40}}(?:{_WORDS})[^\n]{{0,30}}\n")
_LIST_LINE = re.compile(r"(?m)^\s*(?:\d{1,2}[.、)）]|[-*•·])\s*\D")
_LINK = re.compile(
    rf"(?:.{{0,60}}(?:{_WORDS}).{{0,30}}?)?"
    r"https://[\w.-]+\.(?:feishu\.cn|larksuite\.com|larkoffice\.com)"
    r"/(?P<kind>minutes|docx)/(?P<token>[A-Za-z0-9]{20,32})(?:[?#]\S*)?",
    re.IGNORECASE,
)


def are_minutes(text: str) -> bool:
    return bool(_HEADING.search(text)) or len(_LIST_LINE.findall(text)) > 1


def reading(text: str) -> Button:
    kept = text[: limits.MESSAGE_CHARACTERS]
    return button(message("serve.read_as_minutes"), "minutes", text=kept, forwarded=True)


def read(desk: Desk, arrival: Arrival, text: str) -> Message:
    return press(desk, reading(text), origin="feishu", key=f"message:{arrival.id}").message


def read_link(desk: Desk, arrival: Arrival) -> Message | None:
    """None if the message is more than a link, or the document is not known to be minutes."""
    if (link := _LINK.fullmatch(arrival.text)) is None:
        return None
    owner = AsOwner(desk, essential=True)
    if link["kind"] == "minutes":
        found = owner.call("GET", f"/minutes/v1/minutes/{link['token']}/artifacts")
        items = (
            f"- {', '.join(each.get('assignees') or ())}: {each['content']}".replace("- : ", "- ")
            for each in found.get("minute_todos") or ()
        )
        return read(desk, arrival, _kept(desk, "\n".join(items) or found.get("summary") or ""))
    if not consent.is_given(desk, "docx:document:readonly"):
        return None
    try:
        text = owner.call("GET", f"/docx/v1/documents/{link['token']}/raw_content")["content"]
    except FeishuError as error:
        if error.code != "refused":
            raise
        return None
    return read(desk, arrival, _kept(desk, text)) if _HEADING.search(text) else None


def _kept(desk: Desk, text: str) -> str:
    lines = text[: limits.MESSAGE_CHARACTERS].split("\n")
    return "\n".join(fit_to_keep(desk, line) for line in lines)
