"""The words in each kind of Feishu message."""

import json
import re
from collections.abc import Sequence
from typing import Any

from pea.adapters.feishu.client import Json

FORWARDED = "merge_forward"


def words_of(kind: str, content: str, mentions: Sequence[Json] | None = None) -> str:
    """Empty where there is nothing to read, as in a picture."""
    try:
        body = json.loads(content)
        if kind == "text":
            text = body["text"]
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
    text, link = node.get("text", ""), node.get("href", "")
    return f"{text} {link}" if link and link != text else text
