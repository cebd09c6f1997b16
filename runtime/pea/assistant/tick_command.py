"""`pea tick`."""

from pydantic import Field

from pea.assistant.tick import tick
from pea.core.messages import joined, message
from pea.store.desk import Desk
from pea.store.operations import Answer, Procedure


class Tick(Procedure):
    """Do whatever is due, once: reminders, briefs, mail, sync. Run it from cron each minute.

    Example: pea tick
    Example: pea tick --only reminders
    """

    only: list[str] | None = Field(None, description="Run just these jobs.")

    def run(self, desk: Desk) -> Answer:
        ticked = tick(desk, self.only)
        if desk.settings.channel != "terminal" or not ticked.delivered:
            return Answer(vars(ticked))
        texts = [message("common.verbatim", text=each["text"]) for each in ticked.delivered]
        return Answer(vars(ticked), joined(texts))
