"""The words in each kind of Feishu message."""

import json
import re
from collections.abc import Sequence
from typing import Any
from urllib.parse import unquote

from pea.features.feishu.api.client import Json

FORWARDED = "merge_forward"

# How Feishu hands over an address that it has made into a link. One may hold brackets.
_LINK = re.compile(r"\[([^\[\]\n]*)\]\(((?:https?://|mailto:)(?:[^\s()]|\([^\s()]*\))+)\)", re.I)


def words_of(kind: str, content: str, mentions: Sequence[Json] | None = None) -> str:
    """Empty where there is nothing to read, as in a picture."""
    try:
        body = json.loads(content)
        if kind == "text":
            text = _LINK.sub(lambda link: _as_typed(link[1], link[2]), body["text"])
        elif kind == "post":
            text = _post(body)
        else:
            # Some tenants add a transcript to a voice message. A card keeps only its title.
            text = body.get("speech_to_text") or (kind == "interactive" and body.get("title")) or ""
        names = {each["key"]: each.get("name", "") for each in mentions or ()}
        return re.sub(r"@_user_\d+", lambda at: names.get(at[0], at[0]), text).strip()
    except (ValueError, KeyError, TypeError, AttributeError):
        return ""


def words_of_item(item: Json) -> str:
    """For a message object, whose names differ from an event's."""
    content = (item.get("body") or {}).get("content", "")
    return words_of(item.get("msg_type", ""), content, item.get("mentions"))


def has_media(kind: str, content: str) -> bool:
    """Whether rich text holds a picture or a film beside its words."""
    return kind == "post" and re.search(r'"tag":\s*"(img|media)"', content) is not None


def _post(body: Json) -> str:
    if "content" not in body:
        # Wrapped in its language, as it is when sent.
        body = next(iter(body.values()), {})
    lines = ("".join(map(_node, line)) for line in body["content"])
    return "\n".join(filter(None, [body.get("title"), *lines]))


def _node(node: Json) -> Any:
    if node.get("tag") == "at":
        return node.get("user_name") or node.get("user_id", "")
    return _as_typed(node.get("text", ""), node.get("href", ""))


def _as_typed(label: str, link: str) -> str:
    """A label that is not the address itself keeps the address after it."""
    address = re.sub("(?i)^mailto:", "", link)
    if not link or _bare(label) == _bare(address):
        return label
    return f"{label} {address}" if label else address


def _bare(address: str) -> str:
    return re.sub("^https?://", "", unquote(address).lower()).rstrip("/")
