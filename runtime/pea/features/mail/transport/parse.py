"""From the bytes of a mail to a Letter."""

import binascii
import logging
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import UTC, tzinfo
from email.message import Message
from email.parser import BytesParser
from email.policy import Compat32
from email.utils import getaddresses
from typing import Any, cast

import webencodings

from pea.features.mail.parsed_mail import ParsedMail, SentLetter

_ENCODED_WORD = re.compile(rb"=\?([^?\s*]+)(?:\*[^?]*)?\?([bq])\?([^?]*)\?=", re.IGNORECASE)
_MESSAGE_ID = re.compile(r"<[!-;=?-~]{1,250}>")
_PLAIN_ADDRESS = re.compile(r'(?:([^<>"(),;:\\@]*)<)?([\w.+-]+@[\w.-]+)(?(1)>)', re.ASCII)
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
# A byte that had no meaning, or the escapes of a Japanese encoding that was not declared.
_UNDECODED = ("\ufffd", "\x1b$")
HEADER_BYTES = 256_000
_HEADER_CHARACTERS = 20_000
_HTML_CHARACTERS = 5_000_000


class _RawHeaders(Compat32):
    def header_fetch_parse(self, name: str, value: str) -> str:
        return value


_PARSER = BytesParser(policy=_RawHeaders())


def _decode(data: bytes, label: str | None) -> str:
    encoding = webencodings.lookup(label or "") or webencodings.UTF8
    # Mail labelled GB2312 or GBK often holds GB18030, which contains them both.
    return cast(
        str, webencodings.decode(data, "gb18030" if encoding.name == "gbk" else encoding)[0]
    )


def _header_text(value: str) -> str:
    if value.isascii() and "=?" not in value:
        return " ".join(value.split())
    raw = value.encode(errors="surrogateescape")
    runs: list[tuple[bytes, str | None]] = []
    position = 0
    for word in _ENCODED_WORD.finditer(raw):
        between, label = raw[position : word.start()], word[1].decode("latin-1").lower()
        if between.strip():
            runs.append((between, None))
        data = _word_bytes(word[2], word[3])
        # One character may be split across two words.
        if runs and runs[-1][1] == label:
            data = runs.pop()[0] + data
        runs.append((data, label))
        position = word.end()
    runs.append((raw[position:], None))
    return " ".join("".join(_decode(data, label) for data, label in runs if data).split())


def _word_bytes(method: bytes, text: bytes) -> bytes:
    if method in b"qQ":
        return binascii.a2b_qp(text, header=True)
    try:
        return binascii.a2b_base64(text + b"==")
    except binascii.Error:
        return b"\xff"


def _addresses(value: str) -> list[tuple[str, str]]:
    """Split first and decoded after, so that an encoded name cannot pose as the address."""
    if plain := _PLAIN_ADDRESS.fullmatch(value):
        pairs = [(plain[1] or "", plain[2])]
    else:
        pairs = getaddresses([value]) if value else []
        if bracketed := re.findall(r"<([^<>\s]+@[^<>\s]+)>\s*$", value):
            # A name with a bare comma or @ in it confuses the parser; the brackets do not.
            pairs = (
                [pair for pair in pairs if "@" in pair[1]]
                if value.count("<") > 1
                else [(next((name for name, _ in pairs if name), ""), bracketed[0])]
            )
    return [
        (
            _header_text(name),
            _clean(_decode(address.encode(errors="surrogateescape"), None)).lower(),
        )
        for name, address in pairs
        if address
    ]


def _file_name(part: Message) -> str:
    for header, name in (("content-disposition", "filename"), ("content-type", "name")):
        if name not in part.get(header, "").lower():
            continue
        value = part.get_param(name, None, header)
        if isinstance(value, tuple):
            return _decode(value[2].encode("latin-1", "surrogateescape"), value[0])
        if value:
            return _header_text(value)
    return ""


@dataclass
class _Content:
    attachments: list[str] = field(default_factory=list)
    calendars: list[str] = field(default_factory=list)
    links: int = 0

    def text_of(self, part: Message) -> str:
        kind, name = part.get_content_type(), _file_name(part)
        if name:
            self.attachments.append(name)
        if part.is_multipart():
            return self._text_of_parts(kind, cast(list[Message], part.get_payload()))
        is_calendar = kind == "text/calendar" or name.lower().endswith(".ics")
        # A multipart whose boundary never comes holds plain text.
        is_text = kind in ("text/plain", "text/html") or kind.startswith("multipart/")
        if not is_calendar and (
            not is_text or (name and part.get_content_disposition() != "inline")
        ):
            return ""
        text = _decode(
            cast(bytes, part.get_payload(decode=True) or b""), part.get_content_charset()
        )
        if is_calendar:
            self.calendars.append(text)
            return ""
        links = text.count("://")
        if kind == "text/html":
            from pea.features.mail.transport.html_text import read_html

            # What is cut off counts as text that could not be read.
            cut = _UNDECODED[0] * (len(text) > _HTML_CHARACTERS)
            text, links = read_html(text[:_HTML_CHARACTERS])
            text += cut
        self.links = max(self.links, links)
        return text

    def _text_of_parts(self, kind: str, parts: list[Message]) -> str:
        if kind == "message/rfc822":
            return "\n".join(self._attached_mail(part) for part in parts)
        if kind != "multipart/alternative":
            return "\n\n".join(filter(None, [self.text_of(part) for part in parts]))
        best = ""
        for part in parts:
            # HTML is dear to convert, and worth it only where the plain form may be a stub.
            is_html = part.get_content_type() == "text/html"
            if is_html and best.strip() and len(part.get_payload()) < 8 * len(best):
                continue
            text = self.text_of(part)
            if len(text.strip()) > 2 * len(best.strip()):
                best = text
        return best

    def _attached_mail(self, mail: Message) -> str:
        inner = _Content(self.attachments)
        heading = [f"{name}: {_header_text(mail.get(name, ''))}" for name in ("From", "Subject")]
        return "\n".join(["----- Forwarded message -----", *heading, "", inner.text_of(mail)])


def _clean(text: str) -> str:
    return _CONTROL.sub("", text)


def _headers(mail: Message) -> dict[str, str]:
    topmost_last = reversed(cast(list[tuple[str, Any]], mail.items()))
    return {name.lower(): value[:_HEADER_CHARACTERS].strip() for name, value in topmost_last}


def _recipients(headers: dict[str, str], *names: str) -> list[tuple[str, str]]:
    try:
        return [pair for name in names if name in headers for pair in _addresses(headers[name])]
    except RecursionError:
        return []


def _from_headers(headers: dict[str, str]) -> ParsedMail:
    name, address = next(iter(_addresses(headers.get("from", ""))), ("", ""))
    others = [each for _, each in _addresses(headers.get("reply-to", "")) if each != address]
    subject = _header_text(headers.get("subject", ""))
    earlier = f"{headers.get('references', '')} {headers.get('in-reply-to', '')}"
    return ParsedMail(
        from_address=address,
        from_name=_clean(name),
        subject=_clean(subject),
        garbled=any(mark in subject for mark in _UNDECODED),
        message_id="".join(_MESSAGE_ID.findall(headers.get("message-id", ""))[:1]),
        thread=tuple(dict.fromkeys(_MESSAGE_ID.findall(earlier)))[-20:],
        reply_to=others[0] if others else "",
        recipients=tuple(dict.fromkeys(each for _, each in _recipients(headers, "to", "cc"))),
        headers=headers,
    )


def parse(raw: bytes, zone: tzinfo = UTC, *, headers_only: bool = False) -> ParsedMail:
    """Never fails: what cannot be read comes back marked as garbled."""
    raw = raw.removeprefix(b"\xef\xbb\xbf").lstrip()
    if not headers_only:
        try:
            return _parse_whole(raw, zone)
        except Exception as error:  # Anyone can send anything; it must not stop the poll.
            logging.getLogger("pea").warning("a mail could not be read: %s", type(error).__name__)
    head = raw[:HEADER_BYTES]
    try:
        letter = _from_headers(_headers(_PARSER.parsebytes(head, headersonly=True)))
    except (ValueError, RecursionError):
        letter = ParsedMail(garbled=True, headers={"date": str(binascii.crc32(raw))})
    return replace(letter, partial=True, garbled=letter.garbled or not headers_only)


def _parse_whole(raw: bytes, zone: tzinfo) -> ParsedMail:
    mail, content = _PARSER.parsebytes(raw), _Content()
    letter = _from_headers(_headers(mail))
    body = content.text_of(mail).replace("\r\n", "\n").replace("\r", "\n")
    garbled = any(mark in text for mark in _UNDECODED for text in (body, *content.attachments))
    invite = unread_invite = None
    if content.calendars:
        from pea.features.mail.transport.invites import UnreadInvite, read_invite

        try:
            invite = read_invite(content.calendars, zone)
        except UnreadInvite as error:
            garbled, unread_invite = True, error.invite
        except ValueError:
            garbled = True
    found: dict[str, Any] = {
        "body": _clean(body).strip(),
        "attachments": tuple(map(_clean, content.attachments)),
        "garbled": letter.garbled or garbled,
        "invite": invite,
        "unread_invite": unread_invite,
        "links": content.links,
    }
    return ParsedMail(**vars(letter) | found)


def attached_files(raw: bytes) -> Iterator[tuple[str, str, bytes]]:
    """The name, type and content of each."""
    parts = [_PARSER.parsebytes(raw)]
    while parts:
        part = parts.pop()
        name, kind = _clean(_file_name(part)), part.get_content_type()
        inner = cast(list[Message], part.get_payload()) if part.is_multipart() else None
        if inner is None and name:
            yield name, kind, cast(bytes, part.get_payload(decode=True) or b"")
        elif inner and name and kind == "message/rfc822":
            yield name, kind, inner[0].as_bytes(policy=Compat32(max_line_length=None))
        elif inner:
            parts += reversed(inner)


def as_sent(letter: ParsedMail) -> SentLetter:
    named = _recipients(letter.headers, "to", "cc", "bcc")
    return SentLetter(letter, {address: name for name, address in named})
