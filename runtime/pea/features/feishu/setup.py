"""`pea setup feishu`."""

import sys
from typing import Any

from pydantic import Field

from pea.core.errors import DeliveryError, PeaError
from pea.core.messages import Message, button, joined, message
from pea.features.chat.perform import refusal
from pea.features.feishu.api import consent
from pea.features.feishu.api.client import Feishu
from pea.features.feishu.base_sync.commands import set_up_base
from pea.features.feishu.calendar.sync_jobs import authorize
from pea.features.feishu.channel.sending import FeishuChannel
from pea.features.feishu.colleagues import learn_owner_names
from pea.features.feishu.connecting import connect, pair, refuse_agents
from pea.features.notices.channels import Outgoing
from pea.render.text import renderer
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
        learn_owner_names(desk)
        told = [message("feishu_setup.done", **values), *warnings, *_offer_consent(desk)]
        if not desk.config.override("model"):
            told.append(message("chat.model_offer"))
        return Answer(base | {"app_id": feishu.app_id, "owner": feishu.owner}, joined(told))


def _offer_consent(desk: Desk) -> list[Message]:
    if consent.is_given(desk):
        return []
    lost, later = message("feishu_setup.without_consent"), message("feishu_setup.consent_later")
    if not sys.stdin.isatty():
        return [lost, later]
    question = renderer(desk).body(joined([lost, message("feishu_setup.consent_now")]))
    print(question, end="", file=sys.stderr, flush=True)
    answer = sys.stdin.readline()
    if not answer or answer.strip().lower() not in ("", "y", "yes", "是", "好"):
        return [later]
    try:
        return [authorize(desk)]
    except PeaError as error:
        return [refusal(error)]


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
