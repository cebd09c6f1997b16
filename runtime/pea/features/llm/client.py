"""One exchange with an OpenAI-compatible endpoint: counted, capped and typed."""

import asyncio
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Self, TypeVar

import openai
import pydantic_ai
from pydantic_ai import Agent, FunctionToolset, UsageLimits, exceptions
from pydantic_ai.messages import ModelMessage, ModelResponse
from pydantic_ai.models import Model
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.models.wrapper import WrapperModel
from pydantic_ai.profiles.openai import OpenAIModelProfile
from pydantic_ai.providers.alibaba import AlibabaProvider
from pydantic_ai.providers.deepseek import DeepSeekProvider
from pydantic_ai.providers.moonshotai import MoonshotAIProvider
from pydantic_ai.providers.ollama import OllamaProvider
from pydantic_ai.providers.openai import OpenAIProvider

from pea.core.errors import PeaError
from pea.features.llm import keys
from pea.features.llm.settings import ModelSettings
from pea.features.llm.tools import Step, Tool
from pea.store.desk import Desk

T = TypeVar("T")

# The banner would also look for updates on the library's own server.
pydantic_ai.BANNER_ENABLED = False

# Each knows its service's departures from the OpenAI protocol.
_PROVIDERS: dict[str, Callable[..., Any]] = {
    "deepseek": DeepSeekProvider,
    "qwen": AlibabaProvider,
    "kimi": MoonshotAIProvider,
    "ollama": OllamaProvider,
}
# Thinking refuses tools on Chat Completions in OpenAI's newer models, and only streams in Qwen's.
_REQUEST_SETTINGS: dict[str, Any] = {
    "openai": {"thinking": False},
    "qwen": {"extra_body": {"enable_thinking": False}},
}
_CHARACTERS_PER_TOKEN = 3
# The causes that services tell apart only in the body of a refusal.
_NO_CREDIT = re.compile(r"insufficient.(?:quota|balance)|current.quota|arrearage|billing|余额")
_TOO_LARGE = re.compile(
    r"context.(?:length|size|window)|input length|token limit|too (?:long|large)"
)
_NO_SUCH_MODEL = re.compile(r"model.{0,80}(?:not.(?:found|exist)|deprecated)|not found the model")


@dataclass(frozen=True)
class Endpoint:
    settings: ModelSettings
    key: str | None = field(repr=False)

    @classmethod
    def configured(cls, desk: Desk) -> Self:
        settings = desk.config.get(ModelSettings)
        if not (settings.name and settings.base_url):
            raise PeaError("model.model_missing")
        return cls(settings, keys.for_address(desk.secrets, settings.base_url))


class _Metered(WrapperModel):
    """Counts each request as it is made, so that a failed exchange is paid for too."""

    def __init__(
        self, wrapped: Model, desk: Desk, daily_tokens: int, on_read: Callable[[int], None] | None
    ) -> None:
        super().__init__(wrapped)
        self._on_read = on_read
        self._desk = desk
        self._daily_tokens = daily_tokens

    async def request(self, messages: list[ModelMessage], *rest: Any, **named: Any) -> Any:
        if self._desk.counted("model_tokens") >= self._daily_tokens:
            raise PeaError("model.model_budget", limit=self._daily_tokens)
        self._desk.count("model_calls")
        response: ModelResponse = await super().request(messages, *rest, **named)
        # An endpoint that reports no usage must not escape the cap.
        guess = len(repr([messages, response])) // _CHARACTERS_PER_TOKEN
        self._desk.count("model_tokens", response.usage.total_tokens or guess)
        if self._on_read:
            self._on_read(response.usage.input_tokens)
        return response


def converse(
    desk: Desk,
    endpoint: Endpoint,
    instructions: str,
    prompt: str,
    output_type: type[T],
    tools: Callable[[], Sequence[Tool]] = tuple,
    on_read: Callable[[int], None] | None = None,
    ending: Callable[[Step], T | None] = lambda _: None,
) -> T:
    """Run to a final answer. `tools` is asked again before each request.

    `on_read` is told how many tokens of each request the model says that it has read. After each
    step that is not final, `ending` may give the answer itself, which saves a request.
    """
    settings = endpoint.settings
    made: list[str] = []

    async def exchange() -> T:
        # Always with a key, or the library would send OPENAI_API_KEY to whatever host this is.
        client = openai.AsyncOpenAI(
            base_url=settings.base_url, api_key=endpoint.key or "none", max_retries=1
        )
        async with client, asyncio.timeout(settings.timeout_seconds):
            provider = _PROVIDERS.get(settings.provider, OpenAIProvider)(openai_client=client)
            model = OpenAIChatModel(
                settings.name or "",
                provider=provider,
                # Many chat templates take one system message, at the start. Only OpenAI takes
                # a forced tool choice from every model.
                profile=OpenAIModelProfile(
                    supports_inline_system_prompts=False,
                    openai_chat_supports_multiple_system_messages=False,
                    supports_forced_tool_choice=settings.provider == "openai",
                ),
                settings=_REQUEST_SETTINGS.get(settings.provider),
            )
            agent = Agent(
                _Metered(model, desk, settings.daily_tokens, on_read),
                name="pea",
                output_type=output_type,
                instructions=instructions,
                toolsets=[lambda _: FunctionToolset([_adapted(each, made) for each in tools()])],
                retries=2,
            )
            limits = UsageLimits(request_limit=settings.max_steps)
            async with agent.iter(prompt, usage_limits=limits) as run:
                said = None
                async for node in run:
                    if Agent.is_call_tools_node(node):
                        said = node.model_response
                        made.clear()
                    elif said and Agent.is_model_request_node(node):
                        calls = len(said.tool_calls)
                        step = Step(said.text or "", calls, 0 < calls == len(made))
                        if (answer := ending(step)) is not None:
                            return answer
            assert run.result
            return run.result.output

    try:
        return asyncio.run(exchange())
    except (TimeoutError, exceptions.AgentRunError, openai.OpenAIError, ValueError) as error:
        raise _explained(error, settings) from None


def _adapted(tool: Tool, made: list[str]) -> pydantic_ai.Tool[Any]:
    # A coroutine, so that it runs on the thread that owns the store's connection.
    async def call(**arguments: Any) -> str:
        made.append(tool.name)
        return tool.call(arguments)

    adapted = pydantic_ai.Tool.from_schema(
        call, tool.name, tool.description, tool.schema, sequential=True
    )
    adapted.strict = False
    return adapted


def _explained(error: Exception, settings: ModelSettings) -> PeaError:
    """Never in the endpoint's own words, which may quote the key or the prompt."""
    said = str(getattr(error, "body", "")).lower()
    match error:
        case TimeoutError():
            return PeaError("model.model_timeout", seconds=settings.timeout_seconds)
        case exceptions.UsageLimitExceeded():
            return PeaError("model.model_steps", limit=settings.max_steps)
        case exceptions.ModelHTTPError() if error.status_code == 402 or _NO_CREDIT.search(said):
            return PeaError("model.model_credit")
        case exceptions.ModelHTTPError() if error.status_code == 413 or (
            error.status_code != 429 and _TOO_LARGE.search(said)
        ):
            return PeaError("model.model_context", has=None, wanted=None, is_ollama=False)
        case exceptions.ModelHTTPError() if _NO_SUCH_MODEL.search(said):
            return PeaError("model.model_name", name=settings.name)
        case exceptions.ModelHTTPError(status_code=401 | 403):
            return PeaError("model.model_key", status=error.status_code)
        case exceptions.ModelHTTPError(status_code=400 | 404 | 422):
            return PeaError("model.model_refused", status=error.status_code, name=settings.name)
        case exceptions.UnexpectedModelBehavior() | ValueError():
            return PeaError("model.model_output")
    return PeaError("model.model_unreachable", url=settings.base_url)
