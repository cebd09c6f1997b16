"""`pea setup model`."""

import getpass
import sys
from collections.abc import Iterator
from functools import partial
from typing import Any

from pydantic import Field, ValidationError

from pea.core.autonomy import under_agent_host
from pea.core.errors import PeaError
from pea.core.messages import message
from pea.core.types import first_problem
from pea.engine.execute import execute
from pea.engine.feature import HealthCheck
from pea.features.llm import is_configured, keys
from pea.features.llm.settings import PRESETS, ModelSettings, Provider
from pea.render.text import renderer
from pea.store.desk import Desk
from pea.store.operations import Answer, Command, Procedure
from pea.store.unit_of_work import UnitOfWork


class UseModel(Command):
    values: dict[str, Any]

    def handle(self, work: UnitOfWork) -> None:
        # Undo cannot bring back the old key, and would send the new one to the old address.
        work.undoable = False
        for name, value in self.values.items():
            work.configure(f"model.{name}", value, ModelSettings)


class SetupModel(Procedure):
    """Choose the model that reads what the rules cannot, and test it.

    The key is asked for without echo, or read from standard input or PEA_MODEL_API_KEY.

    Example: pea setup model deepseek
    Example: pea setup model ollama --name qwen3
    Example: pea setup model --base-url http://localhost:8080/v1 --name my-model
    Example: pea setup model --off
    """

    positional = ("provider",)

    provider: Provider | None = Field(None, description="Leave out to test the present model.")
    base_url: str | None = Field(None, description="Any OpenAI-compatible endpoint.")
    name: str | None = Field(None, description="The model's name at that endpoint.")
    off: bool = Field(False, description="Use no model, and forget the key.")

    def run(self, desk: Desk) -> Answer:
        if under_agent_host():
            raise PeaError("errors.needs_owner", name="setup model")
        if self.off:
            _use(desk, dict.fromkeys(("provider", "base_url", "name", "one_call_at_a_time")), None)
            return Answer({"name": None}, message("model.off"))
        present = desk.config.get(ModelSettings)
        values = self._choice(present)
        try:
            settings = ModelSettings.model_validate(vars(present) | values)
        except ValidationError as error:
            raise PeaError("errors.bad_value", problem=first_problem(error)) from None
        key = self._key(desk, settings)
        _use(desk, values | {"one_call_at_a_time": _try(desk, settings, key) or None}, key)
        return Answer(values, message("model.ready", **values))

    def _choice(self, present: ModelSettings) -> dict[str, Any]:
        provider = self.provider or ("custom" if self.base_url else present.provider)
        defaults = PRESETS.get(provider) if self.provider or self.base_url else present
        base_url = self.base_url or (defaults and defaults.base_url)
        name = self.name or (defaults and defaults.name)
        if not (base_url and name):
            raise PeaError("model.which_model", known=list(PRESETS))
        base_url = base_url.strip().rstrip("/").removesuffix("/chat/completions")
        return {"provider": provider, "base_url": base_url, "name": name.strip()}

    def _key(self, desk: Desk, settings: ModelSettings) -> str | None:
        preset = PRESETS.get(settings.provider)
        is_present = settings.base_url == desk.config.get(ModelSettings).base_url
        known = keys.for_address(desk.secrets, settings.base_url) if is_present else None
        if from_environment := keys.from_environment():
            return from_environment
        if (preset and not preset.needs_key) or not (self.provider or self.base_url):
            return known
        if sys.stdin.isatty():
            typed = getpass.getpass(renderer(desk).body(message("model.key_prompt")) + " ")
        else:
            typed = sys.stdin.readline()
        key = typed.strip() or known
        if (preset and not key) or not (key or "").isascii():
            raise PeaError("model.key_needed", url=settings.base_url)
        return key


def checks(desk: Desk) -> Iterator[HealthCheck]:
    if is_configured(desk):
        settings = desk.config.get(ModelSettings)
        key = keys.for_address(desk.secrets, settings.base_url)
        yield HealthCheck("model", partial(_try, desk, settings, key), settings.name)


def _try(desk: Desk, settings: ModelSettings, key: str | None) -> bool:
    # The model's library is slow to import.
    from pea.features.chat.model_trial import try_model
    from pea.features.llm.client import Endpoint

    return try_model(desk, Endpoint(settings, key))


def _use(desk: Desk, values: dict[str, Any], key: str | None) -> None:
    execute(desk, [UseModel(values=values)], reason="pea setup model")
    keys.keep(desk.secrets, key, values["base_url"])
