"""Tasks v2. The app is an ordinary member, who sees only what it made."""

import uuid

from testkit.standins.feishu.auth import BOT
from testkit.standins.feishu.wire import OWNER, Refusal, as_user, page, route

_TASKS, _SCOPE = "/task/v2/tasks", "task:task:write"
_FIELDS = {"summary", "description", "due", "start", "members", "reminders", "extra"}
_DAY, _TOKEN_SECONDS = 86_400_000, 300


def _members(task, role=None):
    return {each["id"] for each in task["members"] if role in (None, each["role"])}


class Tasks:
    def __init__(self, feishu):
        self.feishu = feishu
        self.all = {}
        self.subscribers = set()
        self._tokens = {}

    def give(self, summary, by, due=None, to=OWNER):
        """A colleague assigns a task. `due` is an instant."""
        fields = {"summary": summary, "members": [{"id": to, "type": "user", "role": "assignee"}]}
        if due:
            fields["due"] = {"timestamp": str(int(due.timestamp()) * 1000), "is_all_day": False}
        return self._add(by, fields)

    def change(self, task, **fields):
        task.update(fields, updated_at=self._now())
        task["status"] = "done" if int(task["completed_at"]) else "todo"
        self._announce(task)

    def finish(self, task):
        self.change(task, completed_at=self._now())

    def delete(self, task):
        self._announce(self.all.pop(task["guid"]))

    def _now(self):
        return str(int(self.feishu.now()) * 1000)

    def _announce(self, task):
        if self.subscribers & {task["creator"]["id"], *_members(task)}:
            event = {"task_guid": task["guid"], "event_types": ["task_summary_update"]}
            self.feishu.socket.push("task.task.update_user_access_v2", event)

    def _add(self, creator, fields):
        guid = str(uuid.uuid4())
        task = self.all[guid] = {
            "guid": guid,
            "completed_at": "0",
            "creator": {"id": creator, "type": "app" if creator == BOT else "user"},
            "members": [],
            "url": f"https://applink.feishu.cn/client/todo/detail?guid={guid}",
        }
        if self.feishu.switches.unset_due_is_zero:
            task["due"] = {"timestamp": "0", "is_all_day": False}
        self.change(task, **fields)
        return task

    def _seen(self, request, guid, role=None):
        if guid not in self.all:
            raise Refusal(1470404, "task not found", 404)
        task = self.all[guid]
        if request.caller not in {task["creator"]["id"], *_members(task, role)}:
            raise Refusal(1470403, "no permission", 403)
        return task

    def _listed(self, request, is_theirs):
        as_user(request)
        states = {"true": ["done"], "false": ["todo"]}.get(request.query.get("completed"))
        found = [
            t for t in self.all.values() if is_theirs(t) and t["status"] in (states or t["status"])
        ]
        return page(request, found, 100, Refusal(1470400, "page_size"))

    @route("POST", _TASKS, _SCOPE)
    def create_task(self, request):
        body, now = dict(request.body), self.feishu.now()
        token = (request.caller, body.pop("client_token", None))
        if body.keys() - _FIELDS or not 0 < len(body.get("summary", "")) <= 3000:
            raise Refusal(1470400, "invalid parameters")
        if (
            not {each["id"] for each in body.get("members", ())}
            <= self.feishu.contacts.names.keys()
        ):
            raise Refusal(1470500, "internal error", 500)
        if (due := body.get("due")) and due.get("is_all_day"):
            body["due"] = due | {"timestamp": str(int(due["timestamp"]) // _DAY * _DAY)}
        task, until = self._tokens.get(token, (None, 0))
        if not token[1] or until <= now:
            task = self._add(request.caller, body)
            self._tokens[token] = (task, now + _TOKEN_SECONDS)
        return {"task": task}

    @route("GET", _TASKS + "/{guid}", _SCOPE)
    def get_task(self, request, guid):
        return {"task": self._seen(request, guid)}

    @route("PATCH", _TASKS + "/{guid}", _SCOPE)
    def patch_task(self, request, guid):
        task, body = self._seen(request, guid, "assignee"), request.body
        fields = {name: body["task"].get(name) for name in body["update_fields"]}
        if int(fields.get("completed_at") or 0) and task["status"] == "done":
            raise Refusal(1470400, "cannot set non-zero completed_at for a completed task")
        self.change(task, **fields)
        return {"task": task}

    @route("GET", _TASKS, _SCOPE)
    def list_tasks(self, request):
        return self._listed(request, lambda task: OWNER in _members(task, "assignee"))

    @route("GET", "/task/v2/task_v2/list_related_task", _SCOPE)
    def list_related_tasks(self, request):
        return self._listed(request, lambda task: OWNER in {task["creator"]["id"], *_members(task)})

    @route("POST", "/task/v2/task_v2/task_subscription", _SCOPE)
    def subscribe_to_tasks(self, request):
        self.subscribers.add(request.caller)
        return {}
