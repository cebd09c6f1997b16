"""Carries out the calls of one message or one button: the changes as one batch, then the rest."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from pea.core.errors import PeaError
from pea.core.messages import Call, Message, message
from pea.core.speaker import speaking_from
from pea.engine import catalogue
from pea.engine.execute import execute
from pea.render.text import entry
from pea.store import batches
from pea.store.desk import Desk
from pea.store.inbox import Origin
from pea.store.operations import Answer, Command, Operation, Procedure, Query
from pea.store.unit_of_work import Actor, Reason


@dataclass(frozen=True)
class Request:
    """Who asks, through which door, and why."""

    origin: Origin
    actor: Actor
    key: str
    reason: Reason
    at: datetime | None = None


@dataclass(frozen=True)
class Performed:
    told: list[Message]
    # The key had been used, so nothing was done again.
    repeated: bool

    @property
    def lines(self) -> list[Message]:
        return [message("chat.handled"), *self.told] if self.repeated else self.told


def perform(desk: Desk, calls: Sequence[Call], request: Request) -> Performed:
    operations = [_build(each, request.origin) for each in calls]
    commands = [each for each in operations if isinstance(each, Command)]
    told: list[Message] = []
    repeated = False
    # With no command the batch is empty, and only its key keeps a procedure from running twice.
    if any(not isinstance(each, Query) for each in operations):
        with speaking_from(request.origin):
            receipt = execute(
                desk,
                commands,
                reason=request.reason,
                actor=request.actor,
                key=request.key,
                at=request.at,
            )
        repeated = receipt.repeated and not _may_run_again(desk, operations)
        if commands:
            told.append(receipt.message)
    for each in operations:
        if isinstance(each, Query) or (isinstance(each, Procedure) and not repeated):
            try:
                told += filter(None, [_run(desk, each, request.origin).message])
            except PeaError as error:
                if not (told or repeated):
                    batches.forget(desk, request.key)
                    raise
                told.append(refusal(error))
    return Performed(told, repeated)


def _may_run_again(desk: Desk, operations: Sequence[Operation]) -> bool:
    return all(isinstance(each, Procedure) and each.may_run_again(desk) for each in operations)


def _run(desk: Desk, operation: Query | Procedure, origin: Origin) -> Answer:
    with speaking_from(origin):
        return operation.run(desk)


def rehearse(desk: Desk, calls: Sequence[Call], request: Request) -> Message:
    operations = (_build(each, request.origin) for each in calls)
    commands = [each for each in operations if isinstance(each, Command)]
    return execute(
        desk, commands, reason=request.reason, actor=request.actor, at=request.at, dry_run=True
    ).message


def refusal(error: PeaError) -> Message:
    """In the words of `sentences/refusals.yaml`, where an error's own are for a command line."""
    file, _, name = error.message.key.partition(".")
    if isinstance(error.message.values.get("detail"), Message):
        return replace(error.message, key="refusals.invalid")
    if name in entry("refusals").get(file, ()):
        return replace(error.message, key=f"refusals.{error.message.key}")
    hint = Message(f"{error.message.key}.hint", error.message.values)
    problem = replace(error.message, buttons=())
    return message("chat.refused", problem=problem, hint=hint).offering(*error.message.buttons)


def _build(call: Call, origin: Origin) -> Operation:
    # Always overwritten, so that no stored button can claim to come from the owner's own door.
    if "origin" in catalogue.operation(call.command).model_fields:
        call = Call(call.command, call.arguments | {"origin": origin})
    return catalogue.build(call)
