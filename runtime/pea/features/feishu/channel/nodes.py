"""The smallest parts of a card."""

from typing import Any

Node = dict[str, Any]


def text(content: str) -> Node:
    return {"tag": "plain_text", "content": content}


def paragraph(lines: list[str]) -> list[Node]:
    content = "\n".join(lines).strip("\n")
    return [{"tag": "div", "text": text(content)}] if content else []


def callback(value: Node) -> list[Node]:
    return [{"type": "callback", "value": value}]
