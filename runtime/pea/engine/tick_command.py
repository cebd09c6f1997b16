"""`pea tick`."""

from collections.abc import Callable

from pydantic import Field

from pea.engine import catalogue
from pea.engine.tick import deliver, has_notices, print_now, tick
from pea.store.desk import Desk
from pea.store.operations import Answer, Procedure


class Tick(Procedure):
    """Do whatever is due, once: reminders, briefs, mail, sync. Run it from cron each minute.

    Example: pea tick
    Example: pea tick --only reminders
    """

    only: list[str] | None = Field(None, description="Run just these jobs.")

    def run(self, desk: Desk) -> Answer:
        show = print_now if desk.settings.channel == "terminal" else None
        return Answer(vars(tick(desk, self.only, show=show)))

    def run_as_json(self, desk: Desk, report: Callable[[Answer], None]) -> None:
        """With no channel the one object is the delivery, so nothing is sent until it is out."""
        if desk.settings.channel != "terminal":
            report(self.run(desk))
            return
        ticked = tick(desk, self.only, delivers=False)
        if not has_notices(desk):
            report(Answer(vars(ticked)))
            return
        with desk.db.transaction():
            ticked.delivered = deliver(desk)
            report(Answer(vars(ticked)))
        if self.only is None:
            tick(desk, [job.name for job in catalogue.jobs() if job.is_tally], delivers=False)
