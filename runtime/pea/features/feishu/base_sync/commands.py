"""`pea base`."""

import re
from typing import Any

from pydantic import Field

from pea.core.errors import PeaError
from pea.core.messages import Message, message
from pea.features.chat.perform import refusal
from pea.features.feishu.api.bitable import Bitable
from pea.features.feishu.api.client import Feishu
from pea.features.feishu.api.layout import Layout
from pea.features.feishu.base_sync import home
from pea.features.feishu.base_sync.building import build
from pea.features.feishu.base_sync.restoring import restore
from pea.features.feishu.base_sync.sync import alone, sync
from pea.features.feishu.connecting import connect, refuse_agents
from pea.features.feishu.due import sync_at_once
from pea.render.progress import showing
from pea.store.desk import Desk
from pea.store.operations import Answer, Procedure

_NOT_IN_BASE = ("settings", "secrets", "memory", "people", "notes", "mail", "undo", "archived_rows")


class SetUpBase(Procedure):
    """Create the eight tables in Feishu Base, or whatever of them is missing, and fill them.

    Example: pea base setup
    """

    def run(self, desk: Desk) -> Answer:
        data, warnings = set_up_base(desk)
        return Answer(data, message("base.ready", url=data["url"], warnings=warnings))


def set_up_base(desk: Desk) -> tuple[dict[str, Any], list[Message]]:
    with alone(desk), showing("syncing", desk.settings.language):
        layout, unfinished = build(desk)
        sync_at_once(desk)
        sync(desk, after_setup=True)
    data = {"url": layout.url, "unfinished": [error.code for error in unfinished]}
    return data, [refusal(error) for error in unfinished]


class SyncBase(Procedure):
    """Sync with Base now, both ways, reading every table.

    Example: pea base sync
    """

    def run(self, desk: Desk) -> Answer:
        with alone(desk), showing("syncing", desk.settings.language):
            sync(desk, full=True)
        return Answer({"synced_at": desk.now}, message("base.synced"))


class ActivateHome(Procedure):
    """Make this the one home that sends and syncs. Any other stops.

    Example: pea base activate
    """

    def run(self, desk: Desk) -> Answer:
        refuse_agents("base activate")
        with alone(desk):
            base = Bitable(Feishu(desk, essential=True), Layout.of(desk))
            home.take_new_name(desk)
            home.claim(base)
            sync_at_once(desk)
        return Answer({"active": True}, message("base.activated"))


class RestoreBase(Procedure):
    """Rebuild a lost machine's tables from Base, in an empty home, and make it the active one.

    Example: pea base restore https://example.feishu.cn/base/TOKEN --app-id cli_a1b2
    """

    positional = ("url",)

    url: str = Field(description="The Base's address, as in the welcome card, or its token.")
    app_id: str | None = Field(None, description="The app that made it, if not connected yet.")
    lark: bool = Field(False, description="That app is on Lark.")

    def run(self, desk: Desk) -> Answer:
        refuse_agents("base restore")
        token = re.fullmatch(r"(?:\S*/base/)?(\w+)/?(?:[?#]\S*)?", self.url.strip(), re.ASCII)
        if token is None:
            raise PeaError("base.not_ours")
        if self.app_id:
            connect(desk, self.app_id, self.lark)
        with alone(desk), showing("restoring", desk.settings.language):
            restored = restore(desk, token[1])
        told = message("base.restored", total=sum(restored.rows.values()), **vars(restored))
        return Answer(vars(restored) | {"not_in_base": _NOT_IN_BASE}, told)
