"""`pea people rule`."""

from typing import Any, Literal

from pydantic import Field

from pea.core.messages import message
from pea.features.mail import notices
from pea.features.mail.lookup import find_mail
from pea.features.mail.records import Mail
from pea.features.people.commands import name_and_address, person_at
from pea.store.operations import Command
from pea.store.unit_of_work import UnitOfWork


class RuleOnSender(Command):
    """Rule that a sender's mail is noise, or always important. `none` takes the ruling back.

    Example: pea people rule noise --address deals@example.com
    """

    positional = ("ruling",)
    skill = "communications"

    ruling: Literal["noise", "important", "none"]
    address: str | None = Field(None, description="Or a sender's name. By default, the last shown.")

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        given = self.address if "@" in (self.address or "") else None
        _, address = name_and_address(given or find_mail(work, self.address).from_address)
        ruling = None if self.ruling == "none" else self.ruling
        person = work.put(person_at(work, address).changed(ruling=ruling))
        if ruling == "noise":
            unheard = "from_address = ? AND state IN ('waiting', 'open') AND risk < 'L3'"
            for mail in work.db.select(Mail, unheard, address):
                notices.retire(work, mail)
        work.tell(message(f"people.ruled_{self.ruling}", address=address))
        return {"person": person}
