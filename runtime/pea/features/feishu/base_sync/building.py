"""Makes the Base, or whatever of it is missing. Every step can be repeated."""

import json
from collections.abc import Iterator
from contextlib import suppress

from pea.features.feishu.api.bitable import Bitable
from pea.features.feishu.api.cells import label
from pea.features.feishu.api.client import Feishu, Json
from pea.features.feishu.api.columns import AUDIT, FIELD_TYPES, TABLES, Column, Table
from pea.features.feishu.api.errors import NO_SUCH_BASE, FeishuError
from pea.features.feishu.api.layout import Layout, TableLayout
from pea.features.feishu.base_sync import home, mirror, sharing
from pea.store.desk import Desk

# By name: its table, its type, and the column and value that it keeps to.
_VIEWS = {
    "today": ("schedule_blocks", "grid", ("start", "Today")),
    "board": ("tasks", "kanban", None),
    "waiting": ("tasks", "grid", ("kind", "waiting")),
}


def build(desk: Desk) -> tuple[Layout, list[FeishuError]]:
    """Also returns what Feishu would not finish, where the Base can be used without it."""
    feishu = Feishu(desk, patient=True)
    base, present = _open(feishu)
    layout = base.layout
    if layout.home_record and not home.is_active(desk):
        raise FeishuError("inactive_home")
    # Before any record goes up.
    unfinished = [sharing.close_link(feishu, layout)]
    mirror.watch(desk)
    for table in TABLES.values():
        _ensure_table(base, table, present)
        fields = _ensure_columns(base, table)
        unfinished += _ensure_views(base, table, fields)
    if layout.default_table in present:
        feishu.call("DELETE", f"{base.path}/{layout.default_table}", repeatable=False)
    layout.default_table = None
    sharing.admit_owner(feishu, layout)
    # Without events, polling still finds the edits. `pea doctor` names the scope.
    with suppress(FeishuError):
        subscribe(feishu, layout)
    if layout.home_record and not home.check(base):
        raise FeishuError("inactive_home")
    home.claim(base)
    return layout, list(filter(None, unfinished))


def subscribe(feishu: Feishu, layout: Layout) -> None:
    feishu.call("POST", f"/drive/v1/files/{layout.token}/subscribe", None, {"file_type": "bitable"})


def _open(feishu: Feishu) -> tuple[Bitable, dict[str, str]]:
    """The Base, and the name of each of its tables by id."""
    desk = feishu.desk
    if layout := Layout.find(desk):
        try:
            base = Bitable(feishu, layout)
            return base, {each["table_id"]: each["name"] for each in base.tables()}
        except FeishuError as error:
            if error.number not in NO_SUCH_BASE:
                raise
    language, zone = desk.settings.language, desk.settings.timezone
    body = {"name": label("base", "name", language), "time_zone": zone}
    made = feishu.call("POST", "/bitable/v1/apps", body, repeatable=False)["app"]
    default = made["default_table_id"]
    layout = Layout(
        token=made["app_token"],
        url=made["url"],
        language=language,
        zone=zone,
        default_table=default,
    )
    layout.save(desk)
    home.note(desk, True)
    return Bitable(feishu, layout), {default: ""}


def _ensure_table(base: Bitable, table: Table, present: dict[str, str]) -> None:
    desk, layout = base.feishu.desk, base.layout
    if table.name in layout.tables and layout.tables[table.name].id in present:
        return
    name = label("tables", table.name, layout.language)
    # An interrupted run may have made it without hearing back.
    table_id = next((key for key, called in present.items() if called == name), None)
    if table_id is None:
        fields = [_field(layout, each) for each in table.columns if each.target != table.name]
        view = label("views", "all", layout.language)
        body = {"table": {"name": name, "default_view_name": view, "fields": fields}}
        table_id = base.feishu.call("POST", base.path, body, repeatable=False)["table_id"]
    with desk.db.transaction():
        layout.tables[table.name] = TableLayout(id=table_id)
        if table is AUDIT:
            layout.home_record = None
        layout.save(desk)
        mirror.start_over(desk, table.name)


def _ensure_columns(base: Bitable, table: Table) -> list[Json]:
    desk, layout = base.feishu.desk, base.layout
    fields, placed = base.describe(table), layout.tables[table.name]
    for column in table.columns:
        wanted = _field(layout, column)
        known = [each for each in fields if each["field_id"] == placed.field_ids.get(column.name)]
        if known and _serves(known[0], wanted):
            continue
        for name in _names(wanted["field_name"]):
            field = next((each for each in fields if each["field_name"] == name), None)
            if field is None:
                path, body = f"{base.table_path(table)}/fields", wanted | {"field_name": name}
                fields.append(
                    field := base.feishu.call("POST", path, body, repeatable=False)["field"]
                )
            if _serves(field, wanted) and field["field_id"] not in placed.field_ids.values():
                break
        assert field is not None
        with desk.db.transaction():
            placed.field_ids[column.name] = field["field_id"]
            placed.names[field["field_id"]] = field["field_name"]
            layout.save(desk)
            # The column is empty, and nobody has emptied it.
            for row in mirror.select(desk, table.name, "record_id NOT NULL"):
                row.agreed.pop(column.name, None)
                mirror.save(desk, row)
                mirror.mark(desk, table.name, row.id)
    layout.save(desk)
    return fields


def _names(name: str) -> Iterator[str]:
    yield name
    yield from (f"{name} {number}" for number in range(2, 302))


def _serves(field: Json, wanted: Json) -> bool:
    targets = [(each.get("property") or {}).get("table_id") for each in (field, wanted)]
    return bool(field["type"] == wanted["type"] and targets[0] == targets[1])


def _field(layout: Layout, column: Column) -> Json:
    name = label("columns", column.name, layout.language)
    field: Json = {"field_name": name, "type": FIELD_TYPES[column.kind]}
    if column.choices:
        options = [{"name": label("choices", each, layout.language)} for each in column.choices]
        field["property"] = {"options": options}
    elif column.target:
        target = layout.tables[column.target].id
        field["property"] = {"table_id": target, "multiple": column.kind == "links"}
    elif column.kind == "number":
        field["property"] = {"formatter": "0"}
    elif column.kind in ("moment", "instant"):
        field["property"] = {"date_formatter": "yyyy-MM-dd HH:mm"}
    return field


def _ensure_views(base: Bitable, table: Table, fields: list[Json]) -> Iterator[FeishuError]:
    """Yields why a view has no filter, which is no reason to go without a Base."""
    wanted = {name: view for name, view in _VIEWS.items() if view[0] == table.name}
    if not wanted:
        return
    feishu, layout, path = base.feishu, base.layout, f"{base.table_path(table)}/views"
    present = {each["view_name"]: each for each in feishu.pages("GET", path, 100)}
    field_ids = layout.tables[table.name].field_ids
    for name, (_, kind, kept_to) in wanted.items():
        called = label("views", name, layout.language)
        body = {"view_name": called, "view_type": kind}
        view = present.get(called) or feishu.call("POST", path, body, repeatable=False)["view"]
        if kept_to is None or view["view_id"] in layout.filtered_views:
            continue
        field = next(each for each in fields if each["field_id"] == field_ids[kept_to[0]])
        value = kept_to[1]
        for option in (field.get("property") or {}).get("options", ()):
            if option["name"] == label("choices", kept_to[1], layout.language):
                value = option["id"]
        condition = {"field_id": field["field_id"], "operator": "is", "value": json.dumps([value])}
        shape = {
            "filter_info": {"conjunction": "and", "conditions": [condition]},
            "hidden_fields": [field_ids["id"], field_ids["details"]],
        }
        view_path = f"{path}/{view['view_id']}"
        try:
            if not (called in present and _has_filter(feishu, view_path)):
                feishu.call("PATCH", view_path, {"property": shape})
        except FeishuError as error:
            if error.code != "refused":
                raise
            yield FeishuError("view_unfinished", view=called, problem=error.message)
        else:
            layout.filtered_views.append(view["view_id"])
            layout.save(feishu.desk)


def _has_filter(feishu: Feishu, view_path: str) -> bool:
    shape = feishu.call("GET", view_path)["view"].get("property") or {}
    return bool((shape.get("filter_info") or {}).get("conditions"))
