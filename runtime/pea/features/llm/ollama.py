"""Ollama cuts a request to its context in silence, and only its own API says how large that is."""

import requests

from pea.features.llm.settings import ModelSettings

_SECONDS = 5


def context_length(settings: ModelSettings) -> int | None:
    """Of a model that has just answered. None if the endpoint is no Ollama, or does not say."""
    if settings.provider not in ("ollama", "custom"):
        return None
    url = f"{(settings.base_url or '').removesuffix('/v1')}/api/ps"
    names = (settings.name, f"{settings.name}:latest")
    try:
        loaded = requests.get(url, timeout=_SECONDS).json()["models"]
        return next((int(each["context_length"]) for each in loaded if each["name"] in names), None)
    except (requests.RequestException, ValueError, KeyError, TypeError):
        return None
