"""The `feishu` settings."""

from typing import Annotated, Literal
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field

from pea.core.config import Section

APP_SECRET = "feishu_app_secret"


def _origin(url: str) -> str:
    parts = urlsplit(url)
    is_local = parts.hostname in ("127.0.0.1", "localhost", "::1")
    if not parts.hostname or parts.scheme not in ("https", "http" if is_local else "https"):
        raise ValueError(f"{url!r} is not an address such as https://open.feishu.cn")
    return url.rstrip("/")


Origin = Annotated[str, AfterValidator(_origin)]


class FeishuSettings(Section):
    section = "feishu"

    app_id: str | None = None
    # The owner's open id, which holds within this one app.
    owner: str | None = None
    brand: Literal["feishu", "lark"] = "feishu"
    domain: Origin = "https://open.feishu.cn"
    accounts_domain: Origin = "https://accounts.feishu.cn"
    lark_domain: Origin = "https://open.larksuite.com"
    lark_accounts_domain: Origin = "https://accounts.larksuite.com"
    monthly_calls: int = Field(10_000, ge=100)
    # The share of the month's calls that only messages may use.
    message_reserve: float = Field(0.2, ge=0, le=0.9)
    row_cap: int = Field(2_000, ge=10)
    # Whether a private task's words go to Base like any other's.
    sync_private_titles: bool = False
    timeout_seconds: float = Field(15, gt=0, le=120)
    # The pause before a second try. It doubles before the third.
    retry_seconds: float = Field(0.5, ge=0, le=10)

    @property
    def origin(self) -> str:
        return self.lark_domain if self.brand == "lark" else self.domain

    @property
    def accounts_origin(self) -> str:
        return self.lark_accounts_domain if self.brand == "lark" else self.accounts_domain
