"""`pea setup feishu`."""

from pydantic import Field

from pea.adapters.feishu.client import Feishu
from pea.assistant.base.commands import SetUpBase
from pea.assistant.channels import Outgoing
from pea.assistant.feishu.channel import FeishuChannel
from pea.assistant.feishu.connecting import connect, refuse_agents
from pea.core.errors import DeliveryError, PeaError
from pea.core.messages import button, message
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
        url = SetUpBase().run(desk).data["url"]
        feishu = Feishu(desk)
        welcome = message(
            "feishu_setup.welcome", url=url, warning=message("feishu_setup.sleep_warning")
        )
        welcome = welcome.offering(button(message("feishu_setup.buttons.today"), "today"))
        try:
            FeishuChannel(desk).send(Outgoing(f"welcome:{feishu.app_id}:{url}", "setup", welcome))
        except DeliveryError as error:
            raise PeaError("feishu_setup.no_welcome", problem=str(error)) from None
        data = {"app_id": feishu.app_id, "owner": feishu.owner, "url": url}
        return Answer(
            data,
            message("feishu_setup.done", url=url, warning=message("feishu_setup.sleep_warning")),
        )
