"""Everything around the program: the clock, Feishu, two mailboxes, SMTP and a model."""

import json
import logging
import re
import threading
import time
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import yaml

from evals.month.diary import Diary, Sent, Shown
from evals.month.program import Process, Program
from evals.month.relay import Relay
from testkit.serving import eventually
from testkit.standins import model_server
from testkit.standins.feishu import Feishu, cards
from testkit.standins.mail_servers import PASSWORD, ImapServer, SmtpServer

Stored = dict[str, Any]

HOME_ZONE = "Asia/Shanghai"
VIP = "director@example.com"
# Feishu gives up on an event after about this long.
_RETRY_SECONDS = 7 * 3600
_PATIENCE_SECONDS = 150

# The SMTP server complains of each line that is cut on purpose.
logging.getLogger("mail.log").setLevel(logging.CRITICAL)


class World:
    def __init__(self, stack: ExitStack, folder: Path, package: Path, start: int) -> None:
        self.diary = Diary(zones=[(start, HOME_ZONE)])
        self.now, self.skew, self._clock = start, 0, folder / "clock"
        self.program = Program(folder, package, self._clock)
        self.feishu = stack.enter_context(Feishu(lambda: self.now))
        self.imap = stack.enter_context(ImapServer("pymap"))
        self.smtp = stack.enter_context(SmtpServer(self.imap.certificates, starttls=True))
        self.model = stack.enter_context(model_server.ModelServer(scripted_model))
        stack.callback(self.program.close)
        self.boxes = [self.imap.new_box(), self.imap.new_box()]
        self.imap_line, self.smtp_line = Relay(self.imap.port), Relay(self.smtp.port)
        self.service: Process | None = None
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
        running = self._running()
        for process in running:
            process.kill()
        return bool(running)

    def set_disk_full(self, is_full: bool) -> None:
        self.is_disk_full = is_full
        for process in self._running():
            process.set_disk_full(is_full)

    def _running(self) -> list[Process]:
        return [each for each in (self.service, *self.ticks) if each and each.is_alive]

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

    def click(self, card: Stored, label: str) -> str:
        """What the card then says. Empty if the click got no clear answer."""
        self.diary.clicks += 1
        if not self._is_answered(card, label):
            self.diary.failed_clicks.append((self.now, label))
            self.program.note(f"clicked {label}, and got no answer")
            return ""
        self.diary.shown.append(shown := self.shown(card, "click"))
        self.program.note(f"clicked {label}: {shown.text!r}")
        return shown.text

    def _is_answered(self, card: Stored, label: str) -> bool:
        socket, answers = self.feishu.socket, []
        if not (self.is_serving and socket.connections) or socket.deaf:
            return False
        clicking = threading.Thread(
            target=lambda: answers.append(socket.click(card, label, seconds=_PATIENCE_SECONDS)),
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
        for mail in self.smtp.mails[len(self.diary.sent) :]:
            envelope = self.smtp.received[len(self.diary.sent)]
            addresses = envelope.mail_from, ", ".join(envelope.rcpt_tos)
            body = mail.get_content().strip()
            self.diary.sent.append(Sent(self.now, *addresses, str(mail["Subject"]), body))

    def note_base(self) -> None:
        names = (table.name for table in self.feishu.base.only.tables.values())
        self.diary.base = {name: self.feishu.records.rows(name) for name in names}


def _content(message: Stored) -> dict[str, Any]:
    return json.loads(message["body"]["content"])


def words(message: Stored) -> str:
    return _content(message).get("text") or cards.words(_content(message))


def buttons(message: Stored) -> list[str]:
    return [each["text"]["content"] for each in cards.tagged(_content(message), "button")]


def scripted_model(request: dict[str, Any]) -> model_server.Reply:
    """Drafts a reply to each mail from the VIP, and makes a task of a vague message."""
    if "open_tools" not in model_server.offered(request):
        mails = json.loads(request["messages"][-1]["content"])
        return model_server.answers(verdicts=[_verdict(mail) for mail in mails])
    name = re.findall(r"usual business with (\w+)", str(request["messages"][-1]["content"]))[-1]
    return model_server.calls("task_add", title=f"Sort out {name}", minutes="20m")


def _verdict(mail: dict[str, Any]) -> dict[str, Any]:
    verdict = {"id": mail["id"], "priority": "P2", "risk": "L0", "reason": "For information."}
    if mail["from"] == VIP:
        draft = f"Yes, you will have them: {mail['subject']}."
        verdict |= {"priority": "P1", "risk": "L2", "reason": "A question.", "draft": draft}
    if mail["subject"].endswith("is down"):
        verdict |= {"priority": "P0", "reason": "An outage."}
    return verdict
