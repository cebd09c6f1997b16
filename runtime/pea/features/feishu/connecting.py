"""Gets the app's credentials, and learns who the owner is."""

import getpass
import os
import secrets
import sys
from datetime import timedelta

from filelock import FileLock, Timeout

from pea.core.autonomy import under_agent_host
from pea.core.errors import PeaError
from pea.core.messages import Message, message
from pea.core.secrets import variable_for
from pea.engine.execute import execute
from pea.features.feishu.api import pairing
from pea.features.feishu.api.chat import CHAT_ID, learn_chat
from pea.features.feishu.api.client import Feishu
from pea.features.feishu.api.errors import FeishuError
from pea.features.feishu.api.layout import LAYOUT
from pea.features.feishu.api.registration import register
from pea.features.feishu.api.settings import APP_SECRET, FeishuSettings
from pea.features.feishu.base_sync.home import STANDING
from pea.features.feishu.due import HISTORY_FROM, SYNC
from pea.render.text import renderer
from pea.store.desk import Desk
from pea.store.operations import Command
from pea.store.unit_of_work import UnitOfWork


class ConnectFeishu(Command):
    settings: dict[str, str | None]

    def handle(self, work: UnitOfWork) -> None:
        for key, value in self.settings.items():
            work.configure(key, value)
        work.undoable = False


def refuse_agents(name: str) -> None:
    """Whoever connects Feishu decides who may approve."""
    if under_agent_host():
        raise PeaError("feishu_setup.needs_terminal", name=name)


def connect(desk: Desk, app_id: str | None, is_lark: bool) -> None:
    """Does only the steps that are not done yet."""
    settings = desk.config.get(FeishuSettings)
    if app_id:
        _use_existing_app(desk, app_id.strip(), is_lark)
    elif not (settings.app_id and desk.secrets.get(APP_SECRET)):
        name = renderer(desk).body(message("feishu.card.title"))
        app = register(settings, name, lambda link: show_scan(desk, link))
        desk.secrets.set(APP_SECRET, app.app_secret)
        _store(desk, app_id=app.app_id, brand=app.brand, owner=app.owner)
    feishu = Feishu(desk)
    feishu.token()
    if not feishu.settings.owner:
        pair(desk, feishu)
    execute(
        desk, [ConnectFeishu(settings={"channel": "feishu"})], reason=message("feishu_setup.reason")
    )
    if not HISTORY_FROM.get(desk.db):
        HISTORY_FROM.set(desk.db, desk.now)


def show_scan(desk: Desk, link: str) -> None:
    import segno

    segno.make(link, error="L").terminal(sys.stderr, compact=True)
    _say(desk, message("feishu_setup.scan", link=link))


def show_code(desk: Desk, code: str) -> None:
    _say(desk, message("feishu_setup.send_code", code=code))


def _say(desk: Desk, told: Message) -> None:
    print(renderer(desk).body(told), file=sys.stderr, flush=True)


def _store(desk: Desk, **values: str | None) -> None:
    if values.get("app_id") not in (None, desk.config.override("feishu.app_id")):
        # The chat and the Base belong to the app that made them. Set-up makes new ones.
        for key in (CHAT_ID, LAYOUT, SYNC, STANDING):
            key.set(desk.db, None)
    settings = {f"feishu.{name}": value for name, value in values.items()}
    execute(desk, [ConnectFeishu(settings=settings)], reason=message("feishu_setup.reason"))


def _use_existing_app(desk: Desk, app_id: str, is_lark: bool) -> None:
    """Nothing is stored until Feishu has accepted the pair."""
    variable, was = variable_for(APP_SECRET), desk.config.get(FeishuSettings)
    secret = os.environ.get(variable)
    if not secret and sys.stdin.isatty():
        secret = getpass.getpass(renderer(desk).body(message("feishu_setup.secret_prompt")))
    if not (secret := (secret or "").strip()):
        raise PeaError("feishu_setup.no_secret", variable=variable)
    brand = "lark" if is_lark else "feishu"
    Feishu(desk, trying=(was.model_copy(update={"app_id": app_id, "brand": brand}), secret)).token()
    desk.secrets.set(APP_SECRET, secret)
    # An open id holds within one app only.
    _store(desk, app_id=app_id, brand=brand, owner=was.owner if was.app_id == app_id else None)


def pair(desk: Desk, feishu: Feishu) -> None:
    """Learn the owner and their direct chat from a message that only they can have sent."""
    code = f"{secrets.randbelow(10**8):08d}"
    try:
        # A second socket would take a share of the events.
        with FileLock(desk.home / "serve.lock", timeout=0):
            show_code(desk, code)
            owner, chat_id = pairing.wait_for(feishu, code)
    except Timeout:
        raise FeishuError("not_paired") from None
    _store(desk, owner=owner)
    learn_chat(desk, chat_id)
    # So that the code is not read again as a message.
    HISTORY_FROM.set(desk.db, desk.now + timedelta(seconds=1))
