"""The readable text of HTML. No tree is built, so neither depth nor width costs text or memory."""

import re
from collections.abc import Mapping

from lxml import etree

_UNREAD = {"script", "style", "title", "template"}
_PARAGRAPHS = {"p", "h1", "h2", "h3", "h4", "h5", "h6", "blockquote", "table", "pre", "hr"}
_LINES = {"div", "tr", "li", "ul", "ol", "dt", "dd", "section", "article", "center", "footer"}
_HIDDEN = re.compile(r"display\s*:\s*none", re.IGNORECASE)


class _Text:
    def __init__(self) -> None:
        self.pieces: list[str] = []
        self.links: set[str] = set()
        self._depth = self._in_pre = self._breaks = 0
        # The depth of the element whose content is not shown.
        self._unread_at: int | None = None

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        self._depth += 1
        is_unread = tag in _UNREAD or _HIDDEN.search(attributes.get("style", ""))
        if is_unread and self._unread_at is None:
            self._unread_at = self._depth
        if tag == "a" and "href" in attributes:
            self.links.add(attributes["href"])
        self._in_pre += tag == "pre"
        self._breaks += tag == "br"
        self._set_off(tag)

    def end(self, tag: str) -> None:
        if self._unread_at == self._depth:
            self._unread_at = None
        self._depth -= 1
        self._in_pre -= tag == "pre"
        self._set_off(tag)

    def _set_off(self, tag: str) -> None:
        if tag in ("td", "th"):
            self.pieces.append(" ")
        self._breaks = max(self._breaks, 2 if tag in _PARAGRAPHS else int(tag in _LINES))

    def data(self, text: str) -> None:
        if self._unread_at is not None or (self._breaks and text.isspace()):
            return
        self.pieces += ["\n" * self._breaks, text if self._in_pre else text.replace("\n", " ")]
        self._breaks = 0

    def close(self) -> None:
        pass


def read_html(html: str) -> tuple[str, int]:
    """Its text, and to how many places it links."""
    text = _Text()
    parser = etree.HTMLParser(target=text, huge_tree=True, encoding="utf-8")
    etree.fromstring(html.encode(errors="replace") or b" ", parser)
    lines = (" ".join(line.split()) for line in "".join(text.pieces).split("\n"))
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)), len(text.links)
