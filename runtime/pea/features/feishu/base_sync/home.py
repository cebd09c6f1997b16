"""Base names one active home, in a row of the audit table. Any other home keeps still."""

import json
import platform
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from pea.core.messages import message
from pea.core.records import new_id
from pea.features.feishu.api.bitable import Bitable, Remote
from pea.features.feishu.api.client import Feishu
from pea.features.feishu.api.columns import AUDIT
from pea.features.feishu.api.errors import NO_SUCH_ROW, FeishuError
from pea.features.feishu.api.layout import Layout
from pea.render.text import renderer
from pea.store.desk import Desk
from pea.store.state import StateKey

HOME_ROW = "active-home"

# Whether this is the active home, and when Base last said so.
STANDING = StateKey[dict[str, Any]]("base_home", {})
# Kept with the secrets, so that a backup opened on another machine does not bring it along.
_HOME_ID = "home_id"
_TRUSTED_FOR = timedelta(hours=1)


def is_active(desk: Desk) -> bool:
    """As far as this home last knew."""
    return bool(STANDING.get(desk.db).get("is_active", True))


def may_send(desk: Desk) -> bool:
    """A home that has been asleep looks first. If Base cannot say, a message still goes."""
    known = STANDING.get(desk.db)
    if known and desk.now - datetime.fromisoformat(known["checked_at"]) > _TRUSTED_FOR:
        note(desk, is_active(desk))
        with suppress(FeishuError):
            check(Bitable(Feishu(desk, essential=True), Layout.of(desk)), may_write=False)
    return is_active(desk)


def note(desk: Desk, active: bool) -> None:
    STANDING.set(desk.db, {"is_active": active, "checked_at": desk.now})


def check(base: Bitable, *, may_write: bool = True) -> bool:
    """Ask Base whether this home is the active one."""
    desk, row = base.feishu.desk, _home_row(base)
    named = row and base.cells(AUDIT, row).get("target")
    if row and named != _own_name(desk):
        base.learn_names(AUDIT)
        named = base.cells(AUDIT, row).get("target")
    if not (named or "").startswith("home:"):
        # The row was deleted or typed over, so nobody else holds it.
        if may_write and is_active(desk):
            claim(base)
        return is_active(desk)
    note(desk, named == _own_name(desk))
    return is_active(desk)


def claim(base: Bitable) -> None:
    """Name this home as the active one. The row also tells a restore where everything is."""
    desk, layout = base.feishu.desk, base.layout
    if not desk.secrets.get(_HOME_ID):
        desk.secrets.set(_HOME_ID, new_id(16))
    learn_bot(base)
    places = layout.model_dump(exclude={"home_record": True, "tables": {"__all__": {"names"}}})
    cells = {
        "id": HOME_ROW,
        "action": HOME_ROW,
        "target": _own_name(desk),
        "reason": renderer(desk).body(message("base.home_row", machine=platform.node())),
        "details": json.dumps({HOME_ROW: places}),
    }
    if row := _home_row(base):
        base.update(AUDIT, {row.record_id: cells})
    else:
        row = _row_at(base, base.create(AUDIT, [cells])[0])
    layout.home_record, layout.app = row.record_id, row.created_by
    layout.save(desk)
    note(desk, True)


def learn_bot(base: Bitable) -> None:
    if base.layout.bot is None:
        base.layout.bot = base.feishu.call("GET", "/bot/v3/info")["bot"]["open_id"]
        base.layout.save(base.feishu.desk)


def take_new_name(desk: Desk) -> None:
    """So that a copy of this folder, which has the old one, stands down."""
    desk.secrets.set(_HOME_ID, new_id(16))


def _own_name(desk: Desk) -> str:
    return f"home:{desk.secrets.get(_HOME_ID)}"


def _row_at(base: Bitable, record_id: str) -> Remote:
    def fetch() -> Remote:
        if found := base.get(AUDIT, [record_id])[0]:
            return found[0]
        raise FeishuError("refused", NO_SUCH_ROW, problem="RecordIdNotFound")

    return base.feishu.waiting_out_lag(fetch)


def _home_row(base: Bitable) -> Remote | None:
    layout = base.layout
    try:
        if layout.home_record:
            return _row_at(base, layout.home_record)
    except FeishuError as error:
        if error.number != NO_SUCH_ROW:
            raise
    base.learn_names(AUDIT)
    placed = layout.tables[AUDIT.name]
    if "id" not in placed.field_ids:
        raise FeishuError("base_gone")
    return next(iter(base.read(placed.id, (placed.name_of("id"), HOME_ROW))), None)
