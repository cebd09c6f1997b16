"""What a model has asked for in one turn: rehearsed as it goes, and written only at the end."""

import re
import shlex
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from pea.core.errors import PeaError
from pea.core.jsonable import plain
from pea.core.messages import Button, Call, Message, joined, message
from pea.engine import catalogue
from pea.engine.execute import Receipt, execute
from pea.features.chat import model_guards
from pea.features.chat.model_reach import Reach, command_for, reachable
from pea.features.chat.model_sizes import shortened
from pea.features.chat.model_tools import HIDDEN_FIELDS, readable, without_secrets
from pea.render.text import renderer
from pea.store.desk import Desk
from pea.store.operations import Answer, Command, Query
from pea.store.unit_of_work import UnitOfWork

# `yes` says that the owner has seen a list, and `series` is set from `on`.
OWNERS_FIELDS = (*HIDDEN_FIELDS, "yes", "series")
# As the records are shown to the model.
_BRACKETED_ID = re.compile(r"(?:^|(?<=\|))\[([a-z][a-z2-9]{9})\](?=$|\|)")
_MOST_COMMANDS = 30
# With these, the second request of a common message still fits its 4,000 tokens.
_TEXT_TOKENS, _RECEIPT_TOKENS = 400, 120
_DATA_TOKENS = 1_500
# These are about the form of a call, so any later call that is accepted has mended them.
_SLIPS = ("usage", "which_occurrence", "use_edit")
_LEAVE_IT = Button(message("chat.leave_it"))


class _Look(Command):
    """A query at the end of a rehearsal, so that it sees the staged changes and their plan."""

    skill = "any"
    level = "L0"

    query: Any
    as_text: bool

    def handle(self, work: UnitOfWork) -> Any:
        return lambda: _for_model(work, self.query.run(work), self.as_text)


def _for_model(desk: Desk, answer: Answer, as_text: bool) -> str:
    if as_text and answer.message:
        return shortened(without_secrets(renderer(desk).body(answer.message)), _TEXT_TOKENS)
    return shortened(readable(plain(answer.data, desk.zone)), _DATA_TOKENS)


@dataclass(frozen=True)
class Refusal:
    call: Call
    error: PeaError
    step: int

    def is_mended_by(self, call: Call) -> bool:
        shared = (value for value in call.arguments.values() if isinstance(value, str))
        return (
            call.command == self.call.command
            or self.error.code in _SLIPS
            or any(value in self.call.arguments.values() for value in shared)
        )


@dataclass
class Stage:
    desk: Desk
    reason: str
    sent_at: datetime | None
    changes: list[Call] = field(default_factory=list)
    # Run once the changes are written, for the owner to read.
    shown: list[Call] = field(default_factory=list)
    looked: list[Call] = field(default_factory=list)
    refusals: list[Refusal] = field(default_factory=list)
    # What waits for the owner: each is a question whose buttons do it.
    questions: list[Message] = field(default_factory=list)
    asks_which: bool = False
    # The model's answers so far, and whether the last has a result that it must read.
    step: int = 0
    goes_on: bool = False

    def take(self, name: str, arguments: dict[str, Any], *, as_text: bool = False) -> str:
        """Returns what the model is to read: the result, or the error and its remedy."""
        given = {
            key: _BRACKETED_ID.sub(r"\1", value) if isinstance(value, str) else value
            for key, value in arguments.items()
            if key not in (*OWNERS_FIELDS, "show") and value not in (None, "", [])
        }
        call, reach = Call(name, given), reachable()[name]
        try:
            if reach is Reach.LOOK and arguments.get("show") not in (True, "true"):
                return self._look(call, as_text)
            result = self._change(call) if reach is Reach.CHANGE else self._for_owner(call, reach)
        except PeaError as error:
            self.goes_on = True
            if reach is Reach.CHANGE:
                self._forget_refusals(call)
                self.refusals.append(Refusal(call, error, self.step))
            spoken = renderer(self.desk)
            return without_secrets(f"Refused: {spoken.body(error.message)} {spoken.hint(error)}")
        self._forget_refusals(call)
        return result

    def withdraw(self) -> str:
        self.changes, self.shown, self.questions, self.refusals = [], [], [], []
        self.goes_on, self.asks_which = True, False
        return "Every call of this turn is withdrawn. Make again those that should stand."

    def commit(self, key: str | None) -> Receipt:
        commands = [command_for(each) for each in self.changes]
        return execute(
            self.desk, commands, reason=self.reason, actor="model", key=key, at=self.sent_at
        )

    def rehearse(self, *more: Command) -> Receipt:
        commands = [*map(command_for, self.changes), *more]
        return execute(
            self.desk, commands, reason=self.reason, actor="model", dry_run=True, at=self.sent_at
        )

    def _forget_refusals(self, call: Call) -> None:
        """Only a later step can mend one, since a model makes a step's calls unseen."""
        self.refusals = [
            each for each in self.refusals if each.step == self.step or not each.is_mended_by(call)
        ]

    def _look(self, call: Call, as_text: bool) -> str:
        query = catalogue.build(call)
        assert isinstance(query, Query)
        if self.changes:
            result: str = self.rehearse(_Look(query=query, as_text=as_text)).results[-1]
        else:
            result = _for_model(self.desk, query.run(self.desk), as_text)
        self.looked.append(call)
        self.goes_on = True
        return result

    def _for_owner(self, call: Call, reach: Reach) -> str:
        operation = catalogue.build(call)
        if reach is Reach.TAP:
            words = (f"--{name}={value}" for name, value in call.arguments.items())
            command = shlex.join(["pea", *call.command.split(), *words])
            return self._offer(message("model.confirm_command", command=command), call)
        if reach is Reach.LOOK and isinstance(operation, Query):
            self.rehearse(_Look(query=operation, as_text=True))
        if call not in self.shown:
            self.shown.append(call)
        return "The owner will be shown this."

    def _change(self, call: Call) -> str:
        if call.command == "undo" and self.changes:
            # It would reverse an earlier message, and leave what this turn has staged.
            return self.withdraw()
        if self._asks_which(call, by_words=False):
            return "The owner will be asked which."
        try:
            return self._add(model_guards.with_occurrence(self.desk, call))
        except PeaError as error:
            if error.code == "needs_tap":
                return self._propose(call)
            if error.code == "ambiguous" and self._asks_which(call, by_words=True):
                return "The owner will be asked which."
            raise

    def _add(self, call: Call) -> str:
        # A model that repeats a call means it once.
        if call in self.changes:
            return "Accepted already."
        if len(self.changes) >= _MOST_COMMANDS:
            raise PeaError("model.too_many_changes", limit=_MOST_COMMANDS)
        told = self.rehearse(command_for(call)).told
        self.changes.append(call)
        effect = "\n".join(renderer(self.desk).body(each) for each in told[-3:])
        return f"Accepted: {shortened(without_secrets(effect), _RECEIPT_TOKENS)}"

    def _asks_which(self, call: Call, *, by_words: bool) -> bool:
        buttons = []
        for record, each in model_guards.candidates(self.desk, call, by_words=by_words):
            each = model_guards.with_occurrence(self.desk, each)
            # A tap acts as the owner, so it offers only what the model could have done itself.
            self.rehearse(command_for(each))
            at = model_guards.time_of(self.desk, record)
            buttons.append(Button(message("model.candidate", title=record.title, at=at), (each,)))
        if buttons:
            self.asks_which = True
            self._ask(message("model.which").offering(*buttons, _LEAVE_IT))
        return bool(buttons)

    def _propose(self, call: Call) -> str:
        command = catalogue.build(call)
        assert isinstance(command, Command)
        told = execute(self.desk, [command], reason=self.reason, dry_run=True, at=self.sent_at).told
        return self._offer(message("model.confirm", effect=joined(told)), call)

    def _offer(self, asked: Message, call: Call) -> str:
        self._ask(asked.offering(Button(message("model.go_ahead"), (call,)), _LEAVE_IT))
        return "Not done: this needs the owner's own tap. They will be shown a button for it."

    def _ask(self, question: Message) -> None:
        if question not in self.questions:
            self.questions.append(question)
