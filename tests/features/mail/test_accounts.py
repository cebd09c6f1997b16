import os
import shutil
import socket
from threading import Thread

import pytest

from pea.core.messages import message
from pea.features.mail.accounts import AddMailbox
from pea.features.mail.records import Mailbox, Server
from pea.features.mail.transport.connection import MailboxError
from pea.features.mail.transport.providers import provider_of
from pea.features.mail.transport.smtp import session
from pea.render.text import renderer
from testkit.standins.mail_servers import PASSWORD, free_port


def test_a_mailbox_is_tested_and_its_password_kept_apart(owner, imap, adding, capsys):
    address = imap.new_box().address
    printed = owner.text(*adding(address.upper()))
    assert "both IMAP and SMTP work" in printed
    assert "授权码" in capsys.readouterr().err
    assert owner.desk.db.state("mail_health") == {address: "ok"}
    holders = [
        path.name
        for path in owner.home.iterdir()
        if path.is_file() and PASSWORD.encode() in path.read_bytes()
    ]
    assert holders == ["secrets.json"]
    owner("mail", "remove", address)
    assert owner.desk.secrets.get(f"mail:{address}") is None
    assert owner.desk.db.state("mail_health") is None


def test_a_typed_password_is_not_echoed(owner, imap, adding):
    keyboard, terminal = os.openpty()
    words = adding(imap.new_box().address)
    with owner.spawn(*words, stdin=terminal, stderr=terminal, start_new_session=True) as process:
        os.close(terminal)
        prompt, screen = renderer(owner.desk).body(message("mailboxes.prompt")), b""
        while not screen.endswith(f"{prompt} ".encode()):
            screen += os.read(keyboard, 4096)
        os.write(keyboard, f"{PASSWORD}\n".encode())
        assert "both IMAP and SMTP work" in process.stdout.read()
    assert PASSWORD.encode() not in os.read(keyboard, 4096)
    os.close(keyboard)


def test_a_failed_test_saves_nothing(owner, imap, adding):
    address = imap.new_box().address
    assert "login was refused" in owner.error(*adding(address, password="wrong"))["message"]
    assert "certificate" in owner.error(*adding(address)[:-2])["message"]
    assert "SMTP" in owner.error(*adding(address, smtp_port=free_port()))["message"]
    assert owner.error(*adding(address, password=""))["code"] == "no_secret"
    assert owner("mail", "boxes") == {"mailboxes": []}
    assert owner.desk.secrets.get(f"mail:{address}") is None


def test_a_renewal_takes_what_it_is_given_and_keeps_the_rest(owner, imap, box, adding, tmp_path):
    (before,) = owner.rows(Mailbox)
    moved = shutil.copy(imap.certificates.ca_file, tmp_path / "authority.pem")
    owner(*adding(box.address)[:3], "--ca-file", moved)
    (after,) = owner.rows(Mailbox)
    assert (after.ca_file, after.imap, after.smtp) == (str(moved), before.imap, before.smtp)
    refused = owner.error(*adding(box.address, password="wrong")[:3], "--username", "other")
    assert "login was refused" in refused["message"] and owner.rows(Mailbox) == [after]
    changed = AddMailbox(address=box.address, username="other", smtp="127.0.0.1:587")
    renewed = changed.mailbox(owner.desk)
    assert (renewed.username, renewed.smtp.port, renewed.imap) == ("other", 587, before.imap)


@pytest.mark.parametrize(
    ("address", "provider", "host"),
    [
        ("a@qq.com", None, "qq.com"),
        ("a@foxmail.com", None, "qq.com"),
        ("a@163.com", None, "163.com"),
        ("a@126.com", None, "126.com"),
        ("a@gmail.com", None, "gmail.com"),
        ("a@company.cn", "exmail", "exmail.qq.com"),
        ("a@company.cn", "feishu", "feishu.cn"),
    ],
)
def test_known_providers_need_no_hosts(owner, address, provider, host):
    box = AddMailbox(address=address, provider=provider).mailbox(owner.desk)
    assert (box.imap.host, box.imap.port, box.imap.starttls) == (f"imap.{host}", 993, False)
    assert (box.smtp.host, box.smtp.port) == (f"smtp.{host}", 465)


def test_what_cannot_be_added_says_why(owner):
    assert "OAuth" in owner.error("mail", "add", "a@outlook.com")["message"]
    assert "--imap" in owner.error("mail", "add", "a@company.test")["hint"]
    assert owner.error("mail", "add", "not an address")["code"] == "bad_address"
    assert provider_of("notqq.com") is None


def test_the_doctor_logs_in_to_each_mailbox(owner, box):
    assert f"✓ Mailbox {box.address}" in owner.text("doctor")
    owner.desk.secrets.set(f"mail:{box.address}", "expired")
    assert f"✗ Mailbox {box.address}" in owner.text("doctor")


def test_a_refusal_is_a_refusal_though_the_server_then_hangs_up(owner, imap, adding):
    def serve():
        with (
            imap.certificates.for_server().wrap_socket(listener.accept()[0], True) as line,
            line.makefile("rb") as commands,
        ):
            line.sendall(b"220 ready\r\n")
            for reply in (b"250-smtp.test\r\n250 AUTH PLAIN LOGIN\r\n", b"535 Login fail\r\n"):
                commands.readline()
                line.sendall(reply)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        Thread(target=serve, daemon=True).start()
        server = Server(host="127.0.0.1", port=listener.getsockname()[1])
        owner(*adding(imap.new_box().address))
        (box,) = owner.rows(Mailbox)
        with pytest.raises(MailboxError) as failure, session(box.changed(smtp=server), "wrong"):
            pass
    assert failure.value.problem == "login"
