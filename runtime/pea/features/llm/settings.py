"""The `model.*` settings, and the providers that `pea setup model` knows."""

from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from pea.core.config import Section

Provider = Literal["deepseek", "qwen", "kimi", "openai", "ollama", "custom"]


class ModelSettings(Section):
    section = "model"

    provider: Provider = "custom"
    base_url: str | None = Field(None, pattern=r"^https?://[^\s/@]+(/\S*)?$")
    name: str | None = None
    # Requests and seconds for one message, or for one batch of mail.
    max_steps: int = Field(8, ge=1, le=50)
    timeout_seconds: float = Field(90, gt=0, le=3600)
    daily_tokens: int = Field(500_000, ge=0)
    # Set-up finds this out. Such a model is asked again after each change, in case it has more.
    one_call_at_a_time: bool = False


@dataclass(frozen=True)
class Preset:
    base_url: str
    name: str
    needs_key: bool = True


PRESETS: dict[Provider, Preset] = {
    "deepseek": Preset("https://api.deepseek.com", "deepseek-flash"),
    "qwen": Preset("https://dashscope.aliyuncs.com/compatible-mode/v1", "qwen-plus"),
    "kimi": Preset("https://api.moonshot.cn/v1", "kimi-k2.6"),
    "openai": Preset("https://api.openai.com/v1", "gpt-5.4-mini"),
    "ollama": Preset("http://localhost:11434/v1", "qwen3", needs_key=False),
}
