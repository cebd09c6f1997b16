"""A private channel that, like Feishu, shows a message once however often its id is sent."""

import json
import os
import signal

from pea.core.errors import DeliveryError
from pea.core.messages import Notice, message
from pea.render.text import renderer
from pea.store import outbox


class Phone:
    """What it has shown is in a file, so that it outlives a process that is killed."""

    is_private = True

    def __init__(self, desk, *, kills=False):
        self.desk = desk
        self.path = desk.home.parent / "phone.json"
        self.kills = kills
        self.is_down = False
        self.loses_answers = False
        self.rejected_word = None

    @property
    def _by_id(self):
        return json.loads(self.path.read_text()) if self.path.exists() else {}

    @property
    def shown(self):
        return list(self._by_id.values())

    def send(self, outgoing):
        text = renderer(self.desk).text(outgoing.message)
        if self.is_down:
            raise DeliveryError("no network")
        if self.rejected_word and self.rejected_word in text:
            raise DeliveryError("refused", permanent=True)
        shown = self._by_id
        shown.setdefault(outgoing.id, text)
        self.path.write_text(json.dumps(shown))
        if self.kills:
            os.kill(os.getpid(), signal.SIGKILL)
        if self.loses_answers:
            raise DeliveryError("timed out")
        return outgoing.id


def connect(owner, monkeypatch):
    phone = Phone(owner.desk)
    monkeypatch.setattr("pea.features.notices.delivery.channel", lambda _: phone)
    return phone


def queue(owner, text, priority="P1", kind="mail", key=None, buttons=(), **fields):
    told = message("common.verbatim", text=text).offering(*buttons)
    outbox.queue(owner.desk, Notice(key or text, kind, told, priority, **fields))
