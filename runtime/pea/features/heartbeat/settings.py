"""`rules/heartbeat.yaml`."""

import re
from datetime import datetime, time
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

from pydantic import AfterValidator, BeforeValidator, Field

from pea.core.config import Config, Listed, Section
from pea.core.hours import Hours
from pea.core.types import Percent

SHORTEST_INTERVAL = 5
LONGEST_INTERVAL = 24 * 60
SSH = "ssh://"

Item = Literal[
    "queue",
    "promises",
    "interrupted",
    "jobs",
    "sync",
    "services",
    "cpu",
    "memory",
    "disk",
    "gpu",
    "ssh",
    "model",
]
Report = Literal["findings", "always"]


def _as_typed(value: Any) -> Any:
    # Unquoted, YAML reads `off` as false and 17:30 as the number 1050.
    if value is False or value == "off":
        return None
    if isinstance(value, int):
        return time(*divmod(value, 60))
    return value.zfill(len("07:30")) if isinstance(value, str) else value


def _web_address(url: str) -> str:
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise ValueError(f"{url!r} is not an address such as https://example.org/health")
    if parts.username:
        raise ValueError("an address with a login in it is refused")
    return url


def _ssh_address(address: str) -> str:
    if not re.fullmatch(r"[\w.@:\[\]-]+", address) or not urlsplit(f"//{address}").hostname:
        raise ValueError(f"{address!r} is not HOST or HOST:PORT")
    if urlsplit(f"//{address}").port == 0:
        raise ValueError("a port is from 1 to 65535")
    return address


def _service_address(address: str) -> str:
    if not address.startswith(SSH):
        return _web_address(address)
    return SSH + _ssh_address(address.removeprefix(SSH))


class HeartbeatSettings(Section):
    section = "heartbeat"

    enabled: bool
    interval_minutes: int = Field(ge=SHORTEST_INTERVAL, le=LONGEST_INTERVAL)
    on_the_hour: bool
    daily: Annotated[time | None, BeforeValidator(_as_typed)]
    daily_close_minutes: int = Field(ge=0, le=720)
    daily_late_minutes: int = Field(ge=1, le=1440)
    pause_hours: Hours
    report: Report
    snapshot: bool
    report_items: dict[Item, bool]
    timeout_seconds: float = Field(gt=0, le=120)
    services: dict[str, Annotated[str, AfterValidator(_service_address)]]
    urls: Listed[Annotated[str, AfterValidator(_web_address)]]
    ssh_hosts: Listed[Annotated[str, AfterValidator(_ssh_address)]]
    cpu_percent: Percent | None
    memory_percent: Percent | None
    disk_percent: Percent | None
    gpu_celsius: float | None

    @property
    def web_services(self) -> dict[str, str]:
        # An address names itself without its query, which may hold a key.
        named = {name: at for name, at in self.services.items() if not at.startswith(SSH)}
        return named | {url.partition("?")[0]: url for url in self.urls}

    @property
    def ssh_services(self) -> dict[str, str]:
        named = {n: at.removeprefix(SSH) for n, at in self.services.items() if at.startswith(SSH)}
        return named | {host: host for host in self.ssh_hosts}

    def is_silenced_by(self, key: str, now: datetime) -> bool:
        switches = {f"report_items.{item}": is_on for item, is_on in self.report_items.items()}
        switches |= {"enabled": self.enabled, "daily": self.daily is not None}
        return not switches.get(key, True)


def report_mode(config: Config) -> Report:
    """Whoever asks for the hour wants its card, unless they have chosen otherwise."""
    settings = config.get(HeartbeatSettings)
    is_implied = settings.on_the_hour and config.override("heartbeat.report") is None
    return "always" if is_implied else settings.report
