"""What a model has asked for in one turn: rehearsed as it goes, and written only at the end."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from pea.core.errors import PeaError
from pea.core.jsonable import plain
from pea.core.messages import Button, Call, Message, joined, message
from pea.engine import catalogue
from pea.engine.execute import Receipt, execute
from pea.features.chat.model_tools import HIDDEN_FIELDS, readable, without_secrets
from pea.render.text import renderer
from pea.store.desk import Desk
from pea.store.operations import Command, Query
from pea.store.unit_of_work import UnitOfWork

_MOST_COMMANDS = 30


class _Look(Command):
    """A query at the end of a rehearsal, so that it sees the staged changes and their plan."""

    skill = "any"
    level = "L0"

    query: Any

    def handle(self, work: UnitOfWork) -> Any:
        return lambda: self.query.run(work).data


@dataclass
class Stage:
    desk: Desk
    reason: str
    sent_at: datetime | None
    commands: list[Command] = field(default_factory=list)
    queries: list[Query] = field(default_factory=list)
    # By command name, until that command is accepted.
    refusals: dict[str, Message] = field(default_factory=dict)
    # What the model may not do unasked, each as a question whose button does it.
    proposals: list[Message] = field(default_factory=list)
    ends_on_query: bool = False

    def take(self, name: str, arguments: dict[str, Any]) -> str:
        """Returns what the model is to read: the result, or the error and its remedy."""
        spoken = renderer(self.desk)
        given = {
            key: value
            for key, value in arguments.items()
            if key not in HIDDEN_FIELDS and value is not None
        }
        try:
            operation = catalogue.build(Call(name, given))
            if isinstance(operation, Query):
                return readable(self._look(operation))
            assert isinstance(operation, Command)
            told = self._add(operation)
        except PeaError as error:
            if error.code == "needs_tap":
                return self._propose(Call(name, given))
            if issubclass(catalogue.operation(name), Command):
                self.refusals[name] = error.message
            return without_secrets(f"Refused: {spoken.body(error.message)} {spoken.hint(error)}")
        self.refusals.pop(name, None)
        effect = without_secrets("\n".join(spoken.body(each) for each in told))
        return f"Accepted. Name anything new by its title. The turn so far:\n{effect}"

    def commit(self, key: str | None) -> Receipt:
        return execute(
            self.desk, self.commands, reason=self.reason, actor="model", key=key, at=self.sent_at
        )

    def _propose(self, call: Call) -> str:
        command = catalogue.build(call)
        assert isinstance(command, Command)
        told = execute(self.desk, [command], reason=self.reason, dry_run=True, at=self.sent_at).told
        asked = message("model.confirm", effect=joined(told)).offering(
            Button(message("model.go_ahead"), (call,)), Button(message("chat.leave_it"))
        )
        if asked not in self.proposals:
            self.proposals.append(asked)
        return "Not done: this needs the owner's own tap. They will be shown a button for it."

    def _look(self, query: Query) -> Any:
        if self.commands:
            data = self._rehearse([*self.commands, _Look(query=query)]).results[-1]
        else:
            data = plain(query.run(self.desk).data, self.desk.zone)
        self.queries.append(query)
        self.ends_on_query = True
        return data

    def _add(self, command: Command) -> list[Message]:
        # A model that repeats a call means it once.
        commands = self.commands if command in self.commands else [*self.commands, command]
        if len(commands) > _MOST_COMMANDS:
            raise PeaError("model.too_many_changes", limit=_MOST_COMMANDS)
        told = self._rehearse(commands).told
        self.commands, self.ends_on_query = commands, False
        return told

    def _rehearse(self, commands: list[Command]) -> Receipt:
        return execute(
            self.desk, commands, reason=self.reason, actor="model", dry_run=True, at=self.sent_at
        )
