"""Flags, help and shell completion, derived from each operation's fields."""

import inspect
from collections.abc import Callable, Iterable
from difflib import get_close_matches
from typing import Annotated, Any, Literal, get_args, get_origin

from cyclopts import App, CycloptsError, Parameter, UnusedCliTokensError

from pea import __version__
from pea.cli.request import Request, named_operation
from pea.core.errors import PeaError
from pea.core.messages import Call
from pea.engine import catalogue
from pea.store.operations import Command, Operation

_SUMMARY = "Every command. End any of them with --json to get one JSON object."

_BATCH_FLAGS: dict[str, tuple[Any, Any, str]] = {
    "dry_run": (bool, False, "Show the effect and change nothing."),
    "reason": (str | None, None, "Why, for the audit."),
    "once": (str | None, None, "An idempotency key: a repeat with the same key does nothing."),
}


def _parameter(
    name: str, hint: Any, default: Any, text: str, kind: Any, alias: str | None = None
) -> inspect.Parameter:
    is_switch = hint is bool and default is False
    options = Parameter(
        help=text,
        alias=f"--{alias}" if alias else None,
        negative_iterable=(),
        negative=() if is_switch else None,
        show_default=default not in (None, False),
    )
    return inspect.Parameter(name, kind, default=default, annotation=Annotated[hint, options])


def _flag_type(hint: Any) -> Any:
    """A list of objects stays JSON text for its operation to read: cyclopts is slow at it."""
    items = get_args(hint) if get_origin(hint) is list else ()
    return str if any(hasattr(each, "model_fields") for each in items) else hint


def _signature(operation: type[Operation]) -> inspect.Signature:
    fields = operation.model_fields
    parameters = []
    for name in dict.fromkeys([*operation.positional, *fields]):
        field = fields[name]
        default = field.get_default(call_default_factory=True)
        hint = _flag_type(field.annotation)
        if hint is not field.annotation and not field.is_required():
            default = "[]"
        parameters.append(
            _parameter(
                name,
                hint,
                inspect.Parameter.empty if field.is_required() else default,
                field.description or "",
                inspect.Parameter.POSITIONAL_OR_KEYWORD
                if name in operation.positional
                else inspect.Parameter.KEYWORD_ONLY,
                field.alias,
            )
        )
    if issubclass(operation, Command):
        parameters += [
            _parameter(name, *flag, inspect.Parameter.KEYWORD_ONLY)
            for name, flag in _BATCH_FLAGS.items()
            if name not in fields
        ]
    return inspect.Signature(parameters)


def _handler(name: str) -> Callable[..., Request]:
    operation = catalogue.operation(name)
    signature = _signature(operation)

    def request(*positional: Any, **named: Any) -> Request:
        given = signature.bind(*positional, **named).arguments
        batch = {key: given.pop(key) for key in given.keys() - operation.model_fields.keys()}
        built = catalogue.build(Call(name, dict(given)))
        return Request(built, batch.get("dry_run", False), batch.get("reason"), batch.get("once"))

    vars(request)["__signature__"] = signature
    request.__annotations__ = {key: each.annotation for key, each in signature.parameters.items()}
    request.__doc__ = operation.__doc__
    return request


def _completion(shell: Literal["bash", "zsh", "fish"]) -> None:
    """Print a shell completion script.

    Example: pea completion bash
    """
    print(build_app(catalogue.operations()).generate_completion(prog_name="pea", shell=shell))


def build_app(names: Iterable[str]) -> App:
    app = App(name="pea", help=_SUMMARY, version=__version__, help_format="plaintext")
    app.command(_completion, name="completion")
    for name in sorted(names):
        level = app
        for depth, word in enumerate(name.split(), 1):
            if word not in level:
                prefix = " ".join(name.split()[:depth]) + " "
                below = [
                    n.removeprefix(prefix) for n in catalogue.operations() if n.startswith(prefix)
                ]
                summary = ", ".join(dict.fromkeys(each.split()[0] for each in below))
                is_group = prefix.strip() not in catalogue.operations()
                level.command(App(name=word, help=summary if is_group else None, version_flags=()))
            level = level[word]
        level.default(_handler(name))
    return app


def _check_first_word(word: str) -> None:
    known = sorted({name.split()[0] for name in [*catalogue.operations(), "completion"]})
    if word not in known:
        on_a_task = [name for name in catalogue.operations() if name == f"task {word}"]
        near = on_a_task or get_close_matches(word, known, 1, cutoff=0.7)
        raise PeaError("errors.unknown_command", name=word, near=near[0] if near else None)


def parse_flags(words: list[str]) -> Request | None:
    name = named_operation(words)
    if words and not words[0].startswith("-"):
        _check_first_word(words[0])
    names = [each for each in catalogue.operations() if not name or each.startswith(name)]
    try:
        handler, bound, _ = build_app(names).parse_args(
            words, exit_on_error=False, print_error=False
        )
    except CycloptsError as error:
        if "--json" in words:
            raise PeaError("errors.json_not_last") from None
        if name and isinstance(error, UnusedCliTokensError):
            raise PeaError("errors.extra_words", name=name, words=error.unused_tokens) from None
        error.verbose = False
        raise PeaError("errors.usage", name=name or words[0], problem=str(error)) from None
    request = handler(*bound.args, **bound.kwargs)
    return request if isinstance(request, Request) else None
