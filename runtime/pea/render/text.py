"""Messages as text, from the Jinja templates in `sentences/`."""

from datetime import date
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, get_args
from zoneinfo import ZoneInfo

from jinja2 import Environment, StrictUndefined, Template

from pea.core.config import read_yaml
from pea.core.errors import PeaError
from pea.core.messages import Message, pack, unpack
from pea.core.types import Language
from pea.render.times import TimeWords
from pea.store.desk import Desk

_PACKAGE = Path(__file__).parents[1]
# In a title, these would give orders to a terminal.
_CONTROLS = dict.fromkeys([*range(0x09), 0x0B, 0x0C, *range(0x0E, 0x20), *range(0x7F, 0xA0)])


@cache
def sentence_files() -> dict[str, Path]:
    """By name, which is the first part of each key in it and so is stored in people's homes."""
    patterns = ("*/sentences/*.yaml", "features/*/sentences/*.yaml")
    return {path.stem: path for pattern in patterns for path in _PACKAGE.glob(pattern)}


@cache
def _file(name: str) -> dict[str, Any]:
    return read_yaml(sentence_files()[name])


def entry(key: str) -> Any:
    name, *path = key.split(".")
    found = _file(name)
    for part in path:
        found = found[part]
    return found


class Renderer:
    """Speaks one language in one zone. Values are only ever data to a template."""

    def __init__(self, language: Language, zone: ZoneInfo, today: date | None = None) -> None:
        self.language, self.zone = language, zone
        self.environment = Environment(
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            finalize=self._finalize,
        )
        times = TimeWords(entry(f"common.times.{language}"), zone, today)
        self.environment.filters.update(
            day=times.day, clock=times.clock, when=times.when, span=times.span, length=times.length
        )
        self.environment.filters.update(say=self._say, listed=self._listed)
        self._templates: dict[str, Template] = {}

    def body(self, message: Message) -> str:
        """The words without the buttons, for a card."""
        # Packed first, so that a template sees the same values before and after the outbox.
        said = self._say(unpack(pack(message)))
        return said if entry(message.key).get("keeps_controls") else said.translate(_CONTROLS)

    def text(self, message: Message) -> str:
        """The words, and each button with the number that picks it."""
        labels = [self.body(button.label) for button in message.buttons]
        choices = "  ".join(f"[{number} {label}]" for number, label in enumerate(labels, 1))
        return "\n".join(filter(None, [self.body(message), choices]))

    def hint(self, error: PeaError) -> str:
        return self.body(Message(f"{error.message.key}.hint", error.message.values))

    def _say(self, message: Message) -> str:
        if message.key not in self._templates:
            source = entry(message.key)[self.language]
            self._templates[message.key] = self.environment.from_string(source)
        return self._templates[message.key].render(message.values).strip("\n")

    def _finalize(self, value: Any) -> Any:
        return self._say(value) if isinstance(value, Message) else value

    def _listed(self, values: list[Any]) -> str:
        separator: str = entry("common.separator")[self.language]
        return separator.join(str(self._finalize(value)) for value in values)


@lru_cache(maxsize=8)
def renderer_for(language: Language, zone: ZoneInfo, today: date | None = None) -> Renderer:
    return Renderer(language, zone, today)


def renderer(desk: Desk) -> Renderer:
    return renderer_for(desk.settings.language, desk.zone, desk.today)


def both_renderers(desk: Desk) -> list[Renderer]:
    """For reading a label back, which the owner may type in either language."""
    return [renderer_for(each, desk.zone, desk.today) for each in get_args(Language)]
