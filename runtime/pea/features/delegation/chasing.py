"""`pea people chase`: the words for asking someone about all that they owe."""

from pydantic import Field

from pea.core.clock import end_of
from pea.core.errors import PeaError
from pea.core.messages import Call, button, message
from pea.features.delegation.by_mail import can_be_mailed, greeting_name
from pea.features.people.dealings import owed_by
from pea.features.people.directory import refuse_shared_name
from pea.render.text import renderer
from pea.store.desk import Desk
from pea.store.operations import Answer, Query


class Chase(Query):
    """Draft a chaser that names all that a person owes, to copy or to mail once you approve it.

    Example: pea people chase Priya
    """

    positional = ("name",)
    skill = "communications"

    name: str = Field(description="Any of their spellings.")

    def run(self, desk: Desk) -> Answer:
        refuse_shared_name(desk, self.name, lambda label: Call("people chase", {"name": label}))
        owed = owed_by(desk, self.name)
        if not owed:
            raise PeaError("delegation.owes_nothing", name=self.name)
        items = [
            {
                "title": task.title,
                "due": task.due,
                "is_late": bool(task.due and end_of(task.due, desk.zone) <= desk.now),
            }
            for task in owed
        ]
        words = message("delegation.chaser", name=greeting_name(desk, self.name), items=items)
        text = renderer(desk).body(words)
        # The words stand alone, since a phone copies a whole message.
        if can_be_mailed(desk, self.name):
            label = message("delegation.buttons.by_mail")
            words = words.offering(button(label, "mail chase", task=owed[0].id, text=text))
        return Answer({"text": text, "tasks": owed}, words)
