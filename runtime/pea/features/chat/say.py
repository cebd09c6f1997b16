"""`pea say`."""

from typing import Any

from pydantic import Field

from pea.features.chat.conversation import Reply, hear
from pea.render.text import renderer
from pea.store.desk import Desk
from pea.store.operations import Answer, Procedure


def described(desk: Desk, reply: Reply) -> dict[str, Any]:
    return {
        "reply": renderer(desk).text(reply.message),
        "intents": reply.intents,
        "asked": reply.asked,
        "model_calls": reply.model_calls,
    }


class Say(Procedure):
    """Tell the assistant one message, in Chinese or English.

    Example: pea say "周四下午三点前把报价发给王总，大概两小时"
    Example: pea say "remind me at 3pm to call Mia"
    """

    positional = ("text",)

    text: str = Field(description="The message, as you would type it in chat.")
    id: str | None = Field(None, description="The message's id: a repeat is not acted on again.")

    def run(self, desk: Desk) -> Answer:
        reply = hear(desk, self.text, origin="cli", message_id=self.id)
        return Answer(described(desk, reply), reply.message)
