"""Where the tables and columns are in the owner's Base. Ids are what a renaming leaves alone."""

from typing import Any

from pydantic import BaseModel, Field

from pea.core.types import Language
from pea.features.feishu.api.errors import FeishuError
from pea.store.desk import Desk
from pea.store.state import StateKey

LAYOUT = StateKey[dict[str, Any]]("base", {})


class TableLayout(BaseModel):
    id: str
    # By our column. One that the owner has removed, or given another type, is left out.
    field_ids: dict[str, str] = Field(default_factory=dict)
    # The present name of every field, the owner's own included, by its id.
    names: dict[str, str] = Field(default_factory=dict)

    def name_of(self, column: str) -> str:
        return self.names[self.field_ids[column]]


class Layout(BaseModel):
    token: str
    url: str
    # Both stay as they were when the Base was made.
    language: Language
    zone: str
    tables: dict[str, TableLayout] = Field(default_factory=dict)
    # The placeholder that a new Base comes with, until it is removed.
    default_table: str | None = None
    # The row that names the active home, and the id under which Base records our own writes.
    home_record: str | None = None
    app: str | None = None
    # The bot's open id. Feishu does not say which of the two a write or its event shows.
    bot: str | None = None
    is_link_closed: bool = False
    # Views that have had their filter. From then on the owner may change them.
    filtered_views: list[str] = Field(default_factory=list)

    @property
    def own_ids(self) -> set[str | None]:
        return {self.app, self.bot or self.app}

    @classmethod
    def find(cls, desk: Desk) -> "Layout | None":
        return cls.model_validate(stored) if (stored := LAYOUT.get(desk.db)) else None

    @classmethod
    def of(cls, desk: Desk) -> "Layout":
        layout = cls.find(desk)
        if layout is None or layout.home_record is None:
            raise FeishuError("no_base")
        return layout

    def save(self, desk: Desk) -> None:
        LAYOUT.set(desk.db, self.model_dump())
