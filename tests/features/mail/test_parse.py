import base64
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pea.features.mail.transport.parse import parse
from testkit.letters import invitation, letter, read


def word(data, label="gb2312"):
    return f"=?{label}?B?{base64.b64encode(data).decode()}?=".encode()


def test_gbk_is_read_under_a_gb2312_label_even_split_across_words():
    name = "朱镕基".encode("gbk")
    raw = b"Subject: %s\r\n %s\r\nContent-Type: text/plain; charset=gb2312\r\n\r\n%s"
    mail = parse(raw % (word(name[:3]), word(name[3:]), name))
    assert (mail.subject, mail.body, mail.garbled) == ("朱镕基", "朱镕基", False)


@pytest.mark.parametrize("text", ["你好".encode("gbk"), "こんにちは".encode("iso-2022-jp")])
def test_text_that_cannot_be_decoded_is_marked(text):
    assert parse(b"Subject: a\r\n\r\n" + text).garbled
    assert parse(b"Subject: " + text + b"\r\n\r\na").garbled


@pytest.mark.parametrize(
    "sender",
    [
        word(b"Boss <boss@example.com>,", "utf-8") + b" <Real@example.net>",
        b'"boss@example.com" <real@example.net>',
        b"boss@example.com <real@example.net>",
        b"Li, Na <real@example.net>",
    ],
)
def test_a_display_name_is_never_the_address(sender):
    assert parse(b"From: " + sender + b"\r\n\r\n").from_address == "real@example.net"


def test_html_becomes_text_and_attachments_are_named():
    mail = parse(
        b"Content-Type: multipart/mixed; boundary=a=b\r\n\r\n--a=b\r\n"
        b"Content-Type: text/html\r\n\r\n<style>p{}</style><p>One &amp; two</p>\r\n--a=b\r\n"
        b"Content-Disposition: attachment; filename*=utf-8''%E5%90%88%E5%90%8C.txt\r\n\r\n"
        b"x\r\n--a=b--"
    )
    assert (mail.body, mail.attachments) == ("One & two", ("合同.txt",))


@pytest.mark.parametrize(
    "start",
    [
        "DTSTART:20270114T070000Z",
        "DTSTART;TZID=China Standard Time:20270114T150000",
        "DTSTART;TZID=Europe/Berlin:20270114T080000",
        "DTSTART:20270114T150000",
    ],
)
def test_an_invitation_keeps_its_zone(start):
    invite = parse(letter(calendar=invitation(start)), ZoneInfo("Asia/Shanghai")).invite
    assert invite.start == datetime(2027, 1, 14, 7, tzinfo=UTC)


def test_an_invitation_in_an_unknown_zone_is_marked_and_not_guessed():
    mail = parse(letter(calendar=invitation("DTSTART;TZID=Nowhere:20270114T150000")))
    assert (mail.invite, mail.garbled, mail.body) == (None, True, "Could I see them?")


def test_endless_nesting_leaves_the_headers_and_a_mark():
    levels = b"".join(b"Content-Type: message/rfc822\r\n\r\n" for _ in range(2_000))
    mail = parse(b"Subject: deep\r\n" + levels)
    assert (mail.subject, mail.garbled) == ("deep", True)


@given(st.integers(0, 600), st.binary(max_size=30))
def test_damaged_mail_gives_text_that_can_be_stored(place, damage):
    raw = letter("你好", calendar=invitation())
    mail = parse(raw[:place] + damage + raw[place:])
    stored = "".join((mail.from_address, mail.from_name, mail.subject, mail.body))
    assert b"\0" not in stored.encode()


def test_a_file_that_is_no_mail_is_marked_and_a_missing_one_is_named(owner):
    assert read(owner, b"Just some notes")["garbled"]
    assert "gone.eml" in owner.error("mail", "read", owner.home / "gone.eml")["message"]


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("<div>" * 5_000 + "deep" + "</div>" * 5_000 + "after", "deep\nafter"),
        ("<table><tr><td>a</td><td>b</td></tr><tr><td>c</td></tr></table>", "a b\nc"),
        ("<style>p {}</style><p style='display: none'>x</p><p>one\ntwo<br>three", "one two\nthree"),
        ("", ""),
    ],
    ids=["deep", "table", "hidden", "empty"],
)
def test_html_of_any_shape_keeps_its_text(html, text):
    read = parse(f"From: a@example.com\nContent-Type: text/html\n\n{html}".encode())
    assert (read.body, read.garbled) == (text, False)


def test_gb2312_may_hold_gb18030():
    raw = b"Content-Type: text/plain; charset=gb2312\n\n" + "报价€𠮷".encode("gb18030")
    assert parse(raw).body == "报价€𠮷"
