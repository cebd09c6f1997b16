"""Rows in Base: the API, and people editing by hand."""

import uuid

from testkit.standins.feishu.auth import BOT
from testkit.standins.feishu.base import SCOPE, TABLE, Row, refusal
from testkit.standins.feishu.wire import OWNER, Refusal, new_id, page, route

_RECORDS = TABLE + "/records"
_EVENT = "drive.file.bitable_record_changed_v1"
_LINKS = (18, 21)
# By field type: the types that it takes, and the code for any other.
_SHAPES = {
    1: ((str,), 1254060),
    2: ((int, float), 1254061),
    3: ((str,), 1254062),
    4: ((list,), 1254063),
    5: ((int,), 1254064),
    7: ((bool,), 1254065),
    11: ((list,), 1254066),
    15: ((dict,), 1254068),
    18: ((list,), 1254067),
    21: ((list,), 1254074),
}
_EMPTY_LINKS = {"null": {"link_record_ids": None}, "list": {"link_record_ids": []}, "object": {}}


class Records:
    def __init__(self, feishu):
        self.feishu = feishu
        # Each update as it was sent: the table's name and the cells.
        self.updates = []
        self._tokens = {}

    def rows(self, table_name):
        """By record id: the cells under their names, in the form in which they are written."""
        table = self.feishu.base.named(table_name)
        names = {each["field_id"]: each["field_name"] for each in table.fields}
        return {
            record_id: {names[key]: cell for key, cell in row.cells.items() if key in names}
            for record_id, row in table.rows.items()
        }

    def find(self, table_name, value):
        """The id of the one row that has a cell with this value."""
        (found,) = (key for key, row in self.rows(table_name).items() if value in row.values())
        return found

    def edit(self, table_name, record_id, cells, by=OWNER):
        """Someone edits a row; with no id they add one, and with no cells they delete it."""
        with self.feishu.lock:
            app, table = self.feishu.base.only, self.feishu.base.named(table_name)
            return self._write(app, table, [(record_id, cells)], by)[0]

    def add(self, table_name, cells, by=OWNER):
        return self.edit(table_name, None, cells, by)

    def delete(self, table_name, record_id, by=OWNER):
        self.edit(table_name, record_id, None, by)

    def _check(self, app, field, value):
        types, code = _SHAPES.get(field["type"], ((), 1254015))
        if value is not None and type(value) not in types:
            raise refusal(code, f"{field['field_name']}: ConvFail")
        if isinstance(value, str) and len(value) > 100_000:
            raise refusal(1254130, "TooLargeCell")
        if field["type"] in _LINKS and value:
            target = app.tables.get(field["property"]["table_id"])
            if not target or not all(isinstance(e, str) and e in target.rows for e in value):
                raise refusal(code, "LinkFieldConvFail")

    def _write(self, app, table, changes, by):
        for record_id, cells in changes:
            if record_id and record_id not in table.rows:
                raise refusal(1254043, "RecordIdNotFound")
            for name, value in (cells or {}).items():
                self._check(app, table.field(name), value)
        switches = self.feishu.switches
        if len(table.rows) + sum(not record_id for record_id, _ in changes) > switches.row_cap:
            raise refusal(1254103, "RecordExceedLimit")
        actions = [self._apply(app, table, *change, by) for change in changes]
        rise = {"per_call": 1, "per_row": len(changes), "never": 0}[switches.revision_rises]
        table.revision += rise
        if app.subscribed and (by != BOT or switches.own_writes_raise_events):
            event = {
                "file_type": "bitable",
                "file_token": app.token,
                "table_id": table.id,
                "revision": table.revision,
                "operator_id": {"open_id": by},
                "update_time": int(self.feishu.now()),
                "action_list": actions,
            }
            self.feishu.socket.push(_EVENT, event)
        return [action["record_id"] for action in actions]

    def _apply(self, app, table, record_id, cells, by):
        if cells is None:
            del table.rows[record_id]
            self._unlink(app, table, record_id)
            return {"record_id": record_id, "action": "record_deleted"}
        action = "record_edited" if record_id else "record_added"
        record_id = record_id or new_id("rec")
        row = table.rows.setdefault(record_id, Row(by, by, 0))
        row.modified_by, row.modified_at = by, self.feishu.now()
        for name, value in cells.items():
            field = table.field(name)
            row.cells[field["field_id"]] = value
            if value in (None, "", []):
                del row.cells[field["field_id"]]
            elif field["type"] == 3:
                options = field["property"]["options"]
                if all(option["name"] != value for option in options):
                    options.append({"name": value, "id": new_id("opt")})
        return {"record_id": record_id, "action": action}

    def _unlink(self, app, target, record_id):
        for table in app.tables.values():
            for field in table.fields:
                if field["type"] in _LINKS and field["property"]["table_id"] == target.id:
                    for row in table.rows.values():
                        if record_id in (linked := row.cells.get(field["field_id"], ())):
                            row.cells[field["field_id"]] = [e for e in linked if e != record_id]

    def _read(self, table, record_id, body):
        row, fields = table.rows[record_id], {}
        for field in table.fields:
            name, value = field["field_name"], row.cells.get(field["field_id"])
            if name not in body.get("field_names", [name]):
                continue
            if field["type"] in _LINKS:
                empty = _EMPTY_LINKS.get(self.feishu.switches.empty_link)
                value = {"link_record_ids": value} if value else empty
            elif field["type"] == 1 and value:
                value = [{"type": "text", "text": part} for part in value.splitlines(True)]
            if value is not None:
                fields[name] = value
        record = {"record_id": record_id, "fields": fields}
        if body.get("automatic_fields"):
            for name, who in (
                ("created_by", row.created_by),
                ("last_modified_by", row.modified_by),
            ):
                if who := self.feishu.switches.app_in_rows if who == BOT else who:
                    record[name] = {"id": who}
            record["last_modified_time"] = int(row.modified_at) * 1000
        return record

    def _batch(self, request, at, key, largest):
        items = request.body.get(key)
        if not items or len(items) > largest:
            raise refusal(1254104 if items else 1254001, "RecordAddOnceExceedLimit")
        return self.feishu.base.app(at[0]), self.feishu.base.table(*at), items

    @route("POST", _RECORDS + "/search", SCOPE)
    def search_records(self, request, *at):
        table, body, switches = self.feishu.base.table(*at), request.body, self.feishu.switches
        if set(body.get("field_names", ())) - {each["field_name"] for each in table.fields}:
            raise refusal(1254024, "InvalidFieldNames")
        if body.get("sort"):
            # Whether Feishu orders times within a day is unknown, so nothing may count on it.
            raise refusal(1254016, "InvalidSort")
        found = [] if self.feishu.base.app(at[0]).rows_hidden else list(table.rows)
        for condition in body.get("filter", {}).get("conditions", ()):
            value = condition.get("value")
            if condition["operator"] != "is" or [type(each) for each in value] != [str]:
                raise refusal(1254018, "InvalidFilter")
            key = table.field(condition["field_name"])["field_id"]
            found = [each for each in found if table.rows[each].cells.get(key) == value[0]]
        answer = page(request, found, 500, refusal(1254011, "page_size"))
        # Rows that shift between pages make a reader miss one.
        missed = int(not switches.pages_stable and "page_token" in request.query)
        answer["items"] = [self._read(table, each, body) for each in answer["items"][missed:]]
        if not found and switches.no_items != "list":
            answer["items"] = None
            if switches.no_items == "missing":
                del answer["items"]
        return answer

    @route("POST", _RECORDS + "/batch_get", SCOPE)
    def get_records(self, request, *at):
        app, table, wanted = self._batch(request, at, "record_ids", 100)
        if app.rows_hidden:
            return {"forbidden_record_ids": wanted}
        seen = [each for each in wanted if each in table.rows]
        # Only the first row of a table is read back at once.
        if len(table.rows) == 1 and table.name in ("Audit", "审计"):
            seen = [each for each in seen if not self.feishu.base.is_lagging(each)]
        return {
            "records": [self._read(table, each, request.body) for each in seen],
            "absent_record_ids": [each for each in wanted if each not in seen],
        }

    @route("POST", _RECORDS + "/batch_create", SCOPE)
    def create_records(self, request, *at):
        app, table, records = self._batch(request, at, "records", 1000)
        token, replay = request.query.get("client_token"), self.feishu.switches.client_token_replay
        if token and (len(token) != 36 or uuid.UUID(token).version != 4):
            raise Refusal(1254037, "Invalid client token")
        if token and token in self._tokens and replay != "forgotten":
            if replay == "error":
                raise Refusal(1254608, "Same API requests are submitted repeatedly", 403)
            return self._tokens[token]
        made = self._write(app, table, [(None, each["fields"]) for each in records], BOT)
        echoed = [each | {"record_id": key} for key, each in zip(made, records, strict=True)]
        self._tokens[token] = {"records": echoed}
        return self._tokens[token]

    @route("POST", _RECORDS + "/batch_update", SCOPE)
    def update_records(self, request, *at):
        app, table, records = self._batch(request, at, "records", 1000)
        self._write(app, table, [(each["record_id"], each["fields"]) for each in records], BOT)
        self.updates += [(table.name, each["fields"]) for each in records]
        return {"records": records}

    @route("POST", _RECORDS + "/batch_delete", SCOPE)
    def delete_records(self, request, *at):
        app, table, wanted = self._batch(request, at, "records", 500)
        self._write(app, table, [(each, None) for each in wanted], BOT)
        return {"records": [{"record_id": each, "deleted": True} for each in wanted]}
