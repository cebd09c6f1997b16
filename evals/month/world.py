"""Everything around the program: the clock, Feishu, two mailboxes, SMTP and a model."""

import json
import logging
import re
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from email import message_from_bytes, policy
from email.message import EmailMessage
from pathlib import Path
from socket import socket as Socket
from typing import Any

import yaml
from filelock import FileLock

from evals.month.diary import Diary, Sent, Shown, Upgrade
from evals.month.model import VIP, scripted_model
from evals.month.program import Process, Program
from evals.month.relay import Relay
from evals.month.trip import HOME_ZONE
from evals.month.witness import WitnessedFeishu
from testkit.serving import eventually
from testkit.standins import model_server
from testkit.standins.feishu import cards
from testkit.standins.feishu.wire import OWNER
from testkit.standins.mail_servers import PASSWORD, ImapServer, SmtpServer

Stored = dict[str, Any]

COLLEAGUES = {"Priya": "priya@example.com", "Marcus": "marcus@example.com"}
# Feishu gives up on an event after about this long.
_RETRY_SECONDS = 7 * 3600
_PATIENCE_SECONDS = 150

# The SMTP server complains of each line that is cut on purpose.
logging.getLogger("mail.log").setLevel(logging.CRITICAL)


class World:
    def __init__(self, stack: ExitStack, folder: Path, packages: list[Path], start: int) -> None:
        """It starts with the first of the packages, and an upgrade installs the last."""
        self.diary, self._folder, self._packages = Diary(), folder, packages
        self.now, self.skew, self._clock = start, 0, folder / "clock"
        self.program = Program(folder, packages[0], self._clock)
        self.feishu = stack.enter_context(WitnessedFeishu(lambda: self.now, self.diary.reached))
        self.colleagues = {name: self.feishu.contacts.add(name) for name in COLLEAGUES}
        # Those that people made in Feishu.
        self.meetings: list[Stored] = []
        self.imap = stack.enter_context(ImapServer("pymap"))
        self.smtp = stack.enter_context(SmtpServer(self.imap.certificates, starttls=True))
        self.model = stack.enter_context(model_server.ModelServer(scripted_model))
        stack.callback(lambda: self.program.close())
        self.boxes = [self.imap.new_box(), self.imap.new_box()]
        self.imap_line, self.smtp_line = Relay(self.imap.port), Relay(self.smtp.port)
        self.service: Process | None = None
        self._mcp_server: Process | None = None
        self.ticks: list[Process] = []
        self.is_machine_off = self.is_feishu_down = self.is_disk_full = False
        self.unread: list[Stored] = []
        self._messages_noted = 0
        self.move_to(start)

    def set_up(self) -> None:
        program, feishu = self.program, self.feishu
        domains = ("domain", "accounts_domain", "lark_domain", "lark_accounts_domain")
        self.diary.settings = {
            "timezone": HOME_ZONE,
            "language": "en",
            "region": "none",
            "feishu": dict.fromkeys(domains, feishu.url) | {"retry_seconds": 0},
            "model": {"base_url": self.model.url, "name": "scripted"},
        }
        (program.home / "settings.yaml").write_text(yaml.safe_dump(self.diary.settings))
        link = re.compile(r"http\S+/page/launcher\S+")
        program.on_line = lambda line: [feishu.registration.scan(e) for e in link.findall(line)]
        program.run("setup", "feishu")
        servers = ["--imap", self.imap_line.address, "--smtp", self.smtp_line.address]
        trust = ["--starttls", "--ca-file", self.imap.certificates.ca_file]
        for box in self.boxes:
            program.run("mail", "add", box.address, *servers, *trust, typed=PASSWORD)
        program.run("people", "add", VIP, "--vip")
        if len(self._packages) == 1:
            self._bring_in_colleagues()

    def _bring_in_colleagues(self) -> None:
        self.program.run("calendar", "authorize")
        for name, address in COLLEAGUES.items():
            known_as = ["--also", address, "--feishu-id", self.colleagues[name]]
            self.program.run("people", "add", name, *known_as)

    def upgrade(self) -> None:
        """By the steps in the manual."""
        self.program.run("backup")
        self.program.close()
        self.service = None
        self.diary.upgrade = self._left_by_the_release()
        self.program = Program(self._folder, self._packages[-1], self._clock)
        self.feishu.auth.grant_everything()
        self._bring_in_colleagues()
        self.restart()

    def _left_by_the_release(self) -> Upgrade:
        select = self.program.select
        columns = {
            table: [name for _, name, *_ in select(f"PRAGMA table_info({table})")]
            for (table,) in select("SELECT name FROM sqlite_master WHERE type = 'table'")
        }
        [(schema,)] = select("PRAGMA user_version")
        [(audit_rows,)] = select("SELECT count(*) FROM assistant_actions")
        return Upgrade(self.now, schema, columns, audit_rows, sum(map(len, self._base().values())))

    @contextmanager
    def mcp_server(self) -> Iterator[Socket]:
        """Gives its standard input and output."""
        self._mcp_server = server = self.program.start("mcp")
        server.set_disk_full(self.is_disk_full)
        yield server.control
        server.end()

    @property
    def is_serving(self) -> bool:
        return bool(self.service and self.service.is_alive)

    def move_to(self, moment: int) -> None:
        self.now = max(self.now, moment)
        draft = self._clock.with_suffix(".new")
        draft.write_text(str(self.now + self.skew))
        draft.replace(self._clock)

    def set_skew(self, seconds: int) -> None:
        """How far the clock of the program's machine is ahead."""
        self.skew = seconds
        self.move_to(self.now)

    def restart(self) -> None:
        """As the service manager would."""
        if self.is_serving or self.is_machine_off:
            return
        if self.service:
            self.service.end()
        eventually(lambda: not self.feishu.socket.connections)
        self.service = self.program.start("serve")
        self.service.set_disk_full(self.is_disk_full)

    def kill(self) -> bool:
        """Every process of the program."""
        with self._between_renewals():
            running = self._running()
            for process in running:
                process.kill()
        return bool(running)

    def set_disk_full(self, is_full: bool) -> None:
        with self._between_renewals():
            self.is_disk_full = is_full
            for process in self._running():
                process.set_disk_full(is_full)

    def _between_renewals(self) -> FileLock:
        """Feishu renews the owner's token once, so no program survives a blow before it is kept."""
        return FileLock(self.program.home / "feishu_consent.lock")

    def _running(self) -> list[Process]:
        started = (self.service, self._mcp_server, *self.ticks)
        return [each for each in started if each and each.is_alive]

    def settle(self) -> None:
        """Wait until the program is idle, and note what has come out of it."""
        while self.ticks:
            tick = self.ticks[-1]
            if tick.hear() != b"0" and tick.is_alive and not self.is_disk_full:
                raise RuntimeError("a tick failed: see the log")
            self.ticks.pop().end()
        socket, events = self.feishu.socket, None
        if not (self.is_feishu_down or self.is_disk_full):
            eventually(lambda: socket.is_ready or not self.is_serving, _PATIENCE_SECONDS)
        # The program's own writes raise events.
        while self.is_serving and events != len(socket.deliveries):
            events = len(socket.deliveries)
            eventually(lambda: socket.is_quiet or not self.is_serving, _PATIENCE_SECONDS)
            if self.is_serving:
                self.service.settle()
        self._note_output()

    def redeliver(self, *, everything: bool = False) -> int:
        socket, oldest = self.feishu.socket, (self.now - _RETRY_SECONDS) * 1000
        socket.deliveries[:] = [
            each
            for each in socket.deliveries
            if int(each.envelope["header"]["create_time"]) > oldest
        ]
        socket.redeliver(everything)
        return len(socket.deliveries)

    def click(self, card: Stored, label: str, by: str = OWNER) -> str:
        """What the card then says. Empty if the click got no clear answer."""
        self.diary.clicks += 1
        if not self._is_answered(card, label, by):
            self.diary.failed_clicks.append((self.now, label))
            self.program.note(f"clicked {label}, and got no answer")
            return ""
        self.diary.shown.append(shown := self.shown(card, "click"))
        self.program.note(f"clicked {label}: {shown.text!r}")
        return shown.text

    def _is_answered(self, card: Stored, label: str, by: str) -> bool:
        socket, answers = self.feishu.socket, []
        if not (self.is_serving and socket.connections) or socket.deaf:
            return False
        clicking = threading.Thread(
            target=lambda: answers.append(socket.click(card, label, by, _PATIENCE_SECONDS)),
            daemon=True,
        )
        clicking.start()
        while clicking.is_alive() and self.is_serving and socket.connections:
            time.sleep(0.005)
        return bool(answers and answers[0] and "card" in answers[0])

    def shown(self, message: Stored, kind: str) -> Shown:
        return Shown(self.now, self.now + self.skew, words(message), kind)

    def _note_output(self) -> None:
        with self.feishu.lock:
            fresh = self.feishu.messages.sent[self._messages_noted :]
        self._messages_noted += len(fresh)
        self.unread += fresh
        for message in fresh:
            is_reply = _content(message).get("header", {}).get("template") == "grey"
            self.diary.shown.append(self.shown(message, "reply" if is_reply else "notice"))
            self.program.note(f"shown: {self.diary.shown[-1].text!r}")
        for envelope in self.smtp.received[len(self.diary.sent) :]:
            mail = message_from_bytes(envelope.content, policy=policy.default)
            self.diary.sent.append(_sent(self.now, envelope.mail_from, envelope.rcpt_tos, mail))

    def _base(self) -> dict[str, dict[str, Stored]]:
        names = (table.name for table in self.feishu.base.only.tables.values())
        return {name: self.feishu.records.rows(name) for name in names}

    def note_the_end(self) -> None:
        self.diary.base = self._base()
        self.diary.meetings = [self.feishu.meeting(each) for each in self.meetings]
        self.diary.tasks = [self.feishu.task(each) for each in self.feishu.tasks.all.values()]


def _sent(at: int, sender: str, recipients: list[str], mail: EmailMessage) -> Sent:
    to, cc, subject = (str(mail[name] or "") for name in ("To", "Cc", "Subject"))
    body = mail.get_body().get_content().replace("\r\n", "\n").strip()
    files = [each.get_filename() for each in mail.iter_attachments()]
    return Sent(at, sender, recipients, to, cc, subject, body, files)


def _content(message: Stored) -> dict[str, Any]:
    return json.loads(message["body"]["content"])


def words(message: Stored) -> str:
    return _content(message).get("text") or cards.words(_content(message))


def buttons(message: Stored) -> list[str]:
    return [each["text"]["content"] for each in cards.tagged(_content(message), "button")]
