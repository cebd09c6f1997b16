"""`rules/memory.yaml`."""

from pydantic import Field

from pea.core.config import Section


class MemoryRules(Section):
    section = "memory"

    state_days: int = Field(ge=1, le=7)
    light_day_load: float = Field(ge=0, le=1)
    pattern_days: int = Field(ge=2)
    evidence_days: int = Field(ge=7, le=365)
    bias_threshold: float = Field(gt=1)
    max_bias: float = Field(ge=1, le=10)
    context_characters: int = Field(ge=500, le=20_000)
