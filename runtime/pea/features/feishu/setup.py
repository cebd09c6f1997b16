"""`pea setup feishu`."""

from typing import Any

from pydantic import Field

from pea.core.errors import DeliveryError, PeaError
from pea.core.messages import button, joined, message
from pea.features.feishu.api.client import Feishu
from pea.features.feishu.base_sync.commands import set_up_base
from pea.features.feishu.channel.sending import FeishuChannel
from pea.features.feishu.connecting import connect, pair, refuse_agents
from pea.features.notices.channels import Outgoing
from pea.store.desk import Desk
from pea.store.operations import Answer, Procedure


class SetUpFeishu(Procedure):
    """Connect Feishu or Lark with one scan, create the Base, and send a welcome card.

    It can be run again at any point. An existing app's secret is asked for, or read from
    PEA_FEISHU_APP_SECRET.

    Example: pea setup feishu
    Example: pea setup feishu --app-id cli_a1b2
    """

    app_id: str | None = Field(None, description="Use this existing app instead of a new one.")
    lark: bool = Field(False, description="That app is on Lark.")

    def run(self, desk: Desk) -> Answer:
        refuse_agents("setup feishu")
        connect(desk, self.app_id, self.lark)
        base, warnings = set_up_base(desk)
        values = {"url": base["url"], "warning": message("feishu_setup.sleep_warning")}
        try:
            _welcome(desk, values)
        except PeaError as error:
            if error.code != "no_direct_chat":
                raise
            pair(desk, Feishu(desk))
            _welcome(desk, values)
        feishu = Feishu(desk)
        told = [message("feishu_setup.done", **values), *warnings]
        return Answer(base | {"app_id": feishu.app_id, "owner": feishu.owner}, joined(told))


def _welcome(desk: Desk, values: dict[str, Any]) -> None:
    today = button(message("feishu_setup.buttons.today"), "today")
    told = message("feishu_setup.welcome", **values).offering(today)
    key = f"welcome:{Feishu(desk).app_id}:{values['url']}"
    try:
        FeishuChannel(desk).send(Outgoing(key, "setup", told))
    except DeliveryError as error:
        if error.cause and error.cause.code in ("no_direct_chat", "missing_scope"):
            raise error.cause from None
        raise PeaError("feishu_setup.no_welcome", problem=str(error)) from None
