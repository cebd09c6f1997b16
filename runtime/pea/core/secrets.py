"""Passwords and keys: a `PEA_*` variable if set, else a file that only the owner can read."""

import json
import os
import re
from pathlib import Path

from pea.core.errors import PeaError
from pea.core.files import write_private

# Compiled on first use, which a tick does not come to.
_LOOKS_SECRET = (
    r"-----BEGIN [A-Z ]*PRIVATE KEY"
    r"|(?<![a-z0-9])(?:sk|ghp|gho|github_pat|xox[abp]|glpat)[-_][\w-]{16,}"
    r"|AKIA[0-9A-Z]{16}|eyJ[\w-]{10,200}\.eyJ|bearer\s+[\w.-]{20,}|://[^\s/:@]{1,64}:[^\s/@]{1,128}@"
    r"|(?:password|passwd|passcode|secret|token|api[ _-]?key|密码|密碼|口令|密钥|授权码|验证码)"
    r"\s*(?:[:：=是为]|is\s)\s*[!-~]{4,}"
    r"|(?:password|密码|密碼|授权码|验证码)\s*(?=[!-~]{0,32}\d)[!-~]{6,}"
    r"|(?:\bpin|\bcombination|(?:door|gate|safe|lock|alarm|access|pin) code|opens with"
    r"|门禁码|密码|密碼)"
    r"\s*(?:[:：=是为]|is\s)?\s*\d[\d-]{3}"
)


def looks_secret(text: str) -> bool:
    return re.search(_LOOKS_SECRET, text, re.IGNORECASE | re.ASCII) is not None


def variable_for(name: str) -> str:
    return "PEA_" + re.sub(r"[^A-Z0-9]", "_", name.upper())


class Secrets:
    def __init__(self, home: Path) -> None:
        self.path = home / "secrets.json"

    def get(self, name: str) -> str | None:
        return os.environ.get(variable_for(name)) or self._stored().get(name)

    def set(self, name: str, value: str | None) -> None:
        stored = {**self._stored(), name: value}
        write_private(self.path, json.dumps({key: kept for key, kept in stored.items() if kept}))

    def values(self) -> list[str]:
        """To mask them in a text."""
        return [str(value) for value in self._stored().values()]

    def _stored(self) -> dict[str, str]:
        if not self.path.exists():
            return {}
        try:
            return dict(json.loads(self.path.read_text(encoding="utf-8")))
        except (ValueError, TypeError):
            raise PeaError("errors.broken_secrets", path=self.path) from None
