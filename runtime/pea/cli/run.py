"""Runs one request, and prints its answer or its error."""

import shlex
import sqlite3
import sys
from contextlib import redirect_stdout
from datetime import UTC, tzinfo
from itertools import chain
from typing import TYPE_CHECKING, Any
from zoneinfo import ZoneInfo

from pea.cli.request import Request, parse
from pea.core.autonomy import caller
from pea.core.clock import Clock
from pea.core.config import Config
from pea.core.errors import PeaError
from pea.core.files import default_home
from pea.core.jsonable import to_json
from pea.core.messages import message, pack
from pea.core.settings import Settings, system_language
from pea.store.database import cannot_write
from pea.store.desk import Desk
from pea.store.operations import Answer, Command, Procedure, Query
from pea.store.state import LAST_NOTICE, StateKey

if TYPE_CHECKING:
    from pea.render.text import Renderer

_UNTOLD_ASSUMPTIONS = StateKey[dict[str, Any]]("untold_assumptions", {})
_IMPERSONAL = ("demo", "eval", "rules")


def run(arguments: list[str]) -> int:
    as_json = arguments[-1:] == ["--json"]
    words = arguments[:-1] if as_json else arguments
    # Bytes that are no text cannot be stored; keep the rest of the word.
    words = [word.encode(errors="replace").decode() for word in words]
    try:
        request = parse(words)
        if request is not None:
            home, clock = default_home(), Clock.from_environment()
            # A restore comes before the store is opened, since that may be what is broken.
            run_unopened = getattr(request.operation, "run_unopened", None)
            answer = run_unopened(home, clock) if run_unopened else None
            try:
                with Desk(home, clock) as desk:
                    _answer(desk, request, words, as_json, answer)
            except (sqlite3.OperationalError, OSError) as error:
                if not (request.operation.only_reads and cannot_write(error)):
                    raise
                with Desk(home, clock, read_only=True) as desk:
                    _answer(desk, request, words, as_json, answer)
        return 0
    except PeaError as error:
        failure = error
    except sqlite3.DatabaseError as error:
        failure = PeaError("errors.store_failed", problem=str(error))
    except BrokenPipeError:
        raise
    except OSError as error:
        failure = PeaError("errors.file_failed", problem=str(error))
        if isinstance(error, FileNotFoundError) and error.filename:
            failure = PeaError("errors.no_such_file", path=str(error.filename))
    _print_error(failure, as_json)
    return 1


def _answer(
    desk: Desk, request: Request, words: list[str], as_json: bool, answer: Answer | None
) -> None:
    _tell_assumptions(desk, words[0])
    if as_json and (run_as_json := getattr(request.operation, "run_as_json", None)):
        run_as_json(desk, lambda done: _print_json({"ok": True, "data": done.data}, desk.zone))
        return
    streamed = getattr(request.operation, "streamed", None)
    if streamed and (pieces := streamed(desk)):
        before, after = ('{"ok": true, "data": ', "}\n") if as_json else ("", "\n")
        sys.stdout.writelines(chain([before], pieces, [after]))
        sys.stdout.flush()
        return
    # With --json, standard output holds one object and nothing else.
    with redirect_stdout(sys.stderr if as_json else sys.stdout):
        answer = answer or perform(desk, request, words)
    # So that `pea say 1` picks a button. A conversation keeps its own.
    if answer.message and answer.message.buttons and words[0] != "say":
        offered = {"at": desk.now, "message": pack(answer.message), "task": None}
        LAST_NOTICE.set(desk.db, offered)
    if as_json:
        _print_json({"ok": True, "data": answer.data}, desk.zone)
    elif answer.message:
        print(_renderer().text(answer.message))


def _tell_assumptions(desk: Desk, command: str) -> None:
    """Once, at the first command to which the zone and region matter."""
    if desk.is_first_run:
        _UNTOLD_ASSUMPTIONS.set(desk.db, desk.config.overrides)
    if command not in _IMPERSONAL and (assumed := _UNTOLD_ASSUMPTIONS.get(desk.db)):
        _UNTOLD_ASSUMPTIONS.set(desk.db, None)
        print(_renderer().text(message("common.first_run", **assumed)), file=sys.stderr)


def perform(desk: Desk, request: Request, words: list[str]) -> Answer:
    operation = request.operation
    if isinstance(operation, Query | Procedure):
        return operation.run(desk)
    assert isinstance(operation, Command)
    from pea.engine.execute import execute
    from pea.render.text import renderer

    receipt = execute(
        desk,
        [operation],
        reason=request.reason or shlex.join(["pea", *words]),
        actor=caller(),
        key=request.key and f"cli:{request.key}",
        dry_run=request.dry_run,
    )
    (result,) = receipt.results
    data = result if isinstance(result, dict) else {"result": result}
    told = {"reply": renderer(desk).text(receipt.message), "correlation_id": receipt.correlation_id}
    return Answer(data | told, receipt.message)


def _renderer() -> "Renderer":
    """The owner's voice, or the system's while their settings cannot be read."""
    from pea.render.text import renderer_for

    try:
        config = Config(default_home() / "settings.yaml")
        if config.overrides:
            settings = config.tolerating_mistakes([Settings]).get(Settings)
            today = Clock.from_environment().now().astimezone(settings.zone).date()
            return renderer_for(settings.language, settings.zone, today)
    except (PeaError, OSError):
        pass
    return renderer_for(system_language(), ZoneInfo("UTC"))


def _print_json(document: dict[str, Any], zone: tzinfo = UTC) -> None:
    print(to_json(document, zone), flush=True)


def _print_error(error: PeaError, as_json: bool) -> None:
    renderer = _renderer()
    text, hint = renderer.body(error.message), renderer.hint(error)
    if as_json:
        _print_json({"ok": False, "error": {"code": error.code, "message": text, "hint": hint}})
    else:
        print(text, hint, sep="" if text.endswith("。") else " ", file=sys.stderr)
