"""The plan rolls forward each night, and what the day has cut up is joined."""

from pea.core.messages import message
from pea.engine.execute import execute
from pea.features.planning.replan import replan
from pea.store.desk import Desk
from pea.store.operations import Command
from pea.store.unit_of_work import UnitOfWork


class RollPlan(Command):
    def handle(self, work: UnitOfWork) -> None:
        work.action = "replan"
        replan(work, is_night=True)
        work.needs_replan = False


def roll_plan(desk: Desk) -> None:
    execute(desk, [RollPlan()], actor="tick", reason=message("upkeep.nightly_reason"))
