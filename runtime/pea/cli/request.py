"""From the words of a command line to one operation."""

from dataclasses import dataclass

from pea.core.messages import Call
from pea.engine import catalogue
from pea.store.operations import Operation


@dataclass(frozen=True)
class Request:
    operation: Operation
    dry_run: bool = False
    reason: str | None = None
    key: str | None = None


def named_operation(words: list[str]) -> str | None:
    names = (" ".join(words[:length]) for length in range(min(len(words), 4), 0, -1))
    return next((name for name in names if name in catalogue.operations()), None)


def parse(words: list[str]) -> Request | None:
    """None if the words asked for help, which has then been printed."""
    # These two are timed, and the argument parser costs as much to import as they do to run.
    if words == ["tick"]:
        return Request(catalogue.operation("tick").model_construct())
    if len(words) == 2 and words[0] in ("say", "when") and words[1] not in ("-h", "--help"):
        return Request(catalogue.build(Call(words[0], {"text": words[1]})))
    if words in ([], ["help"], ["--help"], ["-h"]):
        from pea.cli.overview import overview

        print(overview())
        return None
    from pea.cli.parser import parse_flags

    if words == ["help", "all"]:
        words = ["--help"]
    elif words[:1] == ["help"]:
        words = [*words[1:], "--help"]
    return parse_flags(words)
