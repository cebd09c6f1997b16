"""Bases, tables, fields and views."""

import re
from collections import Counter
from dataclasses import dataclass, field

from testkit.standins.feishu.auth import BOT
from testkit.standins.feishu.wire import Refusal, new_id, page, route

SCOPE = "bitable:app"
APP = "/bitable/v1/apps/{app}"
TABLE = APP + "/tables/{table}"
_PROPERTIES = {
    1: set(),
    2: {"formatter"},
    3: {"options"},
    4: {"options"},
    5: {"date_formatter", "auto_fill"},
    7: set(),
    11: {"multiple"},
    15: set(),
    17: set(),
    18: {"table_id", "multiple"},
    21: {"table_id", "multiple", "back_field_name"},
    1001: {"date_formatter"},
    1002: {"date_formatter"},
}


def refusal(code, text):
    return Refusal(code, text, 200)


@dataclass
class Row:
    created_by: str
    modified_by: str
    modified_at: float
    # By field id, in the form in which they are written.
    cells: dict = field(default_factory=dict)


@dataclass
class Table:
    id: str
    name: str
    fields: list = field(default_factory=list)
    views: list = field(default_factory=list)
    rows: dict = field(default_factory=dict)
    revision: int = 1

    def field(self, name):
        for each in self.fields:
            if each["field_name"] == name:
                return each
        raise refusal(1254045, "FieldNameNotFound")


@dataclass
class App:
    token: str
    name: str
    tables: dict = field(default_factory=dict)
    members: dict = field(default_factory=dict)
    subscribed: bool = False
    link_share: str = "closed"
    # Advanced permissions with no manage right: a search succeeds and finds nothing.
    rows_hidden: bool = False


class Base:
    def __init__(self, feishu):
        self.feishu = feishu
        self.apps = {}
        self._misses = Counter()

    def is_lagging(self, made_id):
        self._misses[made_id] += 1
        return self._misses[made_id] <= self.feishu.switches.replica_lag

    @property
    def only(self):
        (app,) = self.apps.values()
        return app

    def named(self, name):
        return next(table for table in self.only.tables.values() if table.name == name)

    def app(self, token):
        if token not in self.apps or self.is_lagging(token):
            raise refusal(self.feishu.switches.lost_base_code, "BaseTokenNotFound")
        return self.apps[token]

    def table(self, token, table_id):
        if table_id not in self.app(token).tables or self.is_lagging(table_id):
            raise refusal(1254041, "TableIdNotFound")
        return self.app(token).tables[table_id]

    def add_field(self, app, table, spec):
        kind, given = spec.get("type"), spec.get("property") or {}
        if kind not in _PROPERTIES or given.keys() - _PROPERTIES[kind]:
            raise Refusal(1254015, "Field types do not match")
        if not table.fields and kind not in (1, 2, 5, 15):
            raise refusal(1254012, "Unsupported primary field type")
        if any(each["field_name"] == spec["field_name"] for each in table.fields):
            raise refusal(1254014, "FieldNameDuplicated")
        if kind in (18, 21) and given.get("table_id") not in app.tables:
            raise refusal(1254089, "LinkFieldPropertyError")
        if "options" in given:
            given = {"options": [each | {"id": new_id("opt")} for each in given["options"]]}
        made = {"field_id": new_id("fld"), "field_name": spec["field_name"], "type": kind}
        table.fields.append(made | {"is_primary": not table.fields, "property": given or None})
        return table.fields[-1]

    def _add_table(self, app, name, fields, view, blank_rows):
        table = Table(new_id("tbl"), name)
        for spec in fields:
            self.add_field(app, table, spec)
        table.views.append({"view_id": new_id("vew"), "view_name": view, "view_type": "grid"})
        table.rows = {new_id("rec"): Row(BOT, BOT, self.feishu.now()) for _ in range(blank_rows)}
        app.tables[table.id] = table
        return table

    @route("POST", "/bitable/v1/apps", SCOPE)
    def create_app(self, request):
        app = App(new_id("bas"), request.body["name"])
        app.link_share = self.feishu.switches.link_share_default
        self.apps[app.token] = app
        kinds = {"Text": 1, "Single option": 3, "Date": 5, "Attachment": 17}
        fields = [{"field_name": name, "type": kind} for name, kind in kinds.items()]
        default = self._add_table(app, "Table", fields, "Grid", 10)
        url = f"{self.feishu.url}/base/{app.token}"
        return {"app": {"app_token": app.token, "default_table_id": default.id, "url": url}}

    @route("GET", APP + "/tables", SCOPE)
    def list_tables(self, request, token):
        tables = self.app(token).tables.values()
        items = [{"table_id": t.id, "name": t.name, "revision": t.revision} for t in tables]
        return page(request, items, 100, refusal(1254011, "page_size"))

    @route("POST", APP + "/tables", SCOPE)
    def create_table(self, request, token):
        app, spec = self.app(token), request.body["table"]
        if re.search(r"[/\\?*:\[\]]", spec["name"]) or not spec.get("fields"):
            raise refusal(1254001, "WrongRequestBody")
        if any(table.name == spec["name"] for table in app.tables.values()):
            raise refusal(1254013, "TableNameDuplicated")
        blanks = 5 * self.feishu.switches.new_tables_have_blank_rows
        view = spec.get("default_view_name", "Grid")
        table = self._add_table(app, spec["name"], spec["fields"], view, blanks)
        return {
            "table_id": table.id,
            "default_view_id": table.views[0]["view_id"],
            "field_id_list": [each["field_id"] for each in table.fields],
        }

    @route("DELETE", TABLE, SCOPE)
    def delete_table(self, request, token, table_id):
        self.table(token, table_id)
        if len(self.app(token).tables) == 1:
            raise Refusal(1254034, "The last table cannot be deleted", 403)
        del self.app(token).tables[table_id]
        return {}

    @route("GET", TABLE + "/fields", SCOPE)
    def list_fields(self, request, *at):
        return page(request, self.table(*at).fields, 100, refusal(1254011, "page_size"))

    @route("POST", TABLE + "/fields", SCOPE)
    def create_field(self, request, *at):
        return {"field": self.add_field(self.app(at[0]), self.table(*at), request.body)}

    @route("GET", TABLE + "/views", SCOPE)
    def list_views(self, request, *at):
        return page(request, self.table(*at).views, 100, refusal(1254011, "page_size"))

    @route("POST", TABLE + "/views", SCOPE)
    def create_view(self, request, *at):
        views, body = self.table(*at).views, request.body
        if body.keys() != {"view_name", "view_type"}:
            raise refusal(1254001, "WrongRequestBody")
        if body["view_type"] not in ("grid", "kanban", "gallery", "gantt", "form"):
            raise refusal(1254019, "InvalidViewType")
        if any(view["view_name"] == body["view_name"] for view in views):
            raise refusal(1254020, "ViewNameDuplicated")
        views.append(body | {"view_id": new_id("vew")})
        return {"view": views[-1]}

    @route("GET", TABLE + "/views/{view}", SCOPE)
    def get_view(self, request, token, table_id, view_id):
        return {"view": self._view(self.table(token, table_id), view_id)}

    def _view(self, table, view_id):
        for view in table.views:
            if view["view_id"] == view_id and not self.is_lagging(view_id):
                return view
        raise refusal(1254042, "ViewIdNotFound")

    @route("PATCH", TABLE + "/views/{view}", SCOPE)
    def patch_view(self, request, token, table_id, view_id):
        table, given = self.table(token, table_id), request.body["property"]
        conditions = given.get("filter_info", {}).get("conditions", [])
        used = [each["field_id"] for each in conditions] + given.get("hidden_fields", [])
        if set(used) - {each["field_id"] for each in table.fields}:
            raise refusal(1254044, "FieldIdNotFound")
        if not all(isinstance(each.get("value", ""), str) for each in conditions):
            raise refusal(1254001, "a view's filter value is JSON inside a string")
        view = self._view(table, view_id)
        view["property"] = given
        return {"view": view}
