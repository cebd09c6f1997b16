"""The model's key, which goes only to the address that it was given for."""

import os

from pea.core.secrets import Secrets, variable_for

_KEY = "model_api_key"
# Kept beside the key, since `config set` or a restore can change `model.base_url`.
_GIVEN_FOR = "model_key_url"


def from_environment() -> str | None:
    return os.environ.get(variable_for(_KEY))


def for_address(secrets: Secrets, base_url: str | None) -> str | None:
    is_its_own = secrets.get(_GIVEN_FOR) in (None, base_url)
    return secrets.get(_KEY) if is_its_own else from_environment()


def keep(secrets: Secrets, key: str | None, base_url: str | None = None) -> None:
    # In this order, so that a crash leaves no key with another's address.
    secrets.set(_KEY, None)
    secrets.set(_GIVEN_FOR, base_url if key else None)
    secrets.set(_KEY, key)
