"""Sending, patching and history; and the people who write to the bot."""

import html
import json
import re

from testkit.standins.feishu import cards
from testkit.standins.feishu.wire import OWNER, STRANGER, Refusal, new_id, page, route

_SEND, _READ = "im:message:send_as_bot", "im:message:readonly"
_BYTES = {"text": 150_000, "interactive": 30_000, "post": 30_000}
_CONTACT = re.compile(r"\w@\w+\.\w|1[3-9]\d{9}")


_ADDRESS = re.compile(r"https?://[!-~]+|[\w.]+@\w+\.\w+", re.ASCII)


def _as_markdown(found):
    return f"[{found[0]}]({'' if '://' in found[0] else 'mailto:'}{found[0]})"


def chat_of(open_id):
    return open_id.replace("ou_", "oc_")


class Messages:
    def __init__(self, feishu):
        self.feishu = feishu
        self.all = []
        self.children = {}
        self.reactions = []
        # The tenant's data-leak check, which an address or a phone number trips.
        self.leak_check = False
        self._uuids = {}

    @property
    def sent(self):
        return [each for each in self.all if each["sender"]["sender_type"] == "app"]

    @property
    def cards(self):
        sent = (each for each in self.sent if each["msg_type"] == "interactive")
        return [json.loads(each["body"]["content"]) for each in sent]

    @property
    def texts(self):
        """What the owner reads in each message from the bot."""
        contents = (json.loads(each["body"]["content"]) for each in self.sent)
        read = html.unescape if self.feishu.switches.text_decodes_entities else str
        return [read(each.get("text", "")) or cards.words(each) for each in contents]

    def write(self, content, sender=OWNER, kind="text", *, chat_type="p2p", push=True, **extra):
        """Someone writes to the bot. With `push` off no event is sent, as in a long outage."""
        if kind == "text":
            if self.feishu.switches.links_as_markdown:
                content = _ADDRESS.sub(_as_markdown, content)
            content = {"text": content}
        content = content if isinstance(content, str) else json.dumps(content)
        chat = chat_of(sender) if chat_type == "p2p" else "oc_group"
        stored = self._store(chat, kind, content, sender, **extra)
        if push:
            self.announce(stored, chat_type)
        return stored

    def forward(self, texts, sender=OWNER):
        fixed = "Merged and Forwarded Message"
        content = {"content": fixed} if self.feishu.switches.forward_content_is_json else fixed
        bundle = self.write(content, sender, "merge_forward", push=False)
        self.children[bundle["message_id"]] = [
            self._message("oc_other", "text", json.dumps({"text": text}), STRANGER)
            | {"upper_message_id": bundle["message_id"]}
            for text in texts
        ]
        self.announce(bundle)
        return bundle

    def announce(self, stored, chat_type="p2p"):
        """Send the message's event. Its names differ from those of the message object."""
        shared = ("message_id", "chat_id", "create_time", "parent_id", "root_id", "mentions")
        message = {name: stored[name] for name in shared if name in stored} | {
            "chat_type": chat_type,
            "message_type": stored["msg_type"],
            "content": stored["body"]["content"],
        }
        if "mentions" in message:
            message["mentions"] = [e | {"id": {"open_id": e.get("id")}} for e in stored["mentions"]]
        sender = {"sender_id": {"open_id": stored["sender"]["id"]}, "sender_type": "user"}
        event = {"sender": sender, "message": message}
        return self.feishu.socket.push("im.message.receive_v1", event)

    def _message(self, chat, kind, content, sender):
        who = {"id": sender, "id_type": "open_id", "sender_type": "user"}
        app = {"id": self.feishu.auth.app_id, "id_type": "app_id", "sender_type": "app"}
        return {
            "message_id": new_id("om_"),
            "chat_id": chat,
            "msg_type": kind,
            "create_time": str(int(self.feishu.now() * 1000)),
            "deleted": False,
            "updated": False,
            "sender": who if sender else app,
            "body": {"content": content},
        }

    def _store(self, chat, kind, content, sender=None, **extra):
        self.all.append(stored := self._message(chat, kind, content, sender) | extra)
        return stored

    def _find(self, message_id):
        for each in reversed(self.all):
            if each["message_id"] == message_id:
                return each
        raise Refusal(230001, "no such message")

    def _check(self, kind, content):
        if kind not in _BYTES or not isinstance(content, str):
            raise Refusal(230001, "content is JSON inside a string")
        if len(content.encode()) > _BYTES[kind]:
            raise Refusal(230025, "The length of the message content reaches its limit")
        parsed = json.loads(content)
        if kind == "interactive":
            cards.validate(parsed)
        elif kind == "text" and not parsed.get("text"):
            raise Refusal(230001, "empty text")
        if self.leak_check and _CONTACT.search(parsed.get("text") or cards.words(parsed)):
            raise Refusal(230028, "The messages do NOT pass the audit")

    def _post(self, chat, body, **extra):
        uuid = body.get("uuid")
        if len(uuid or "") > 50:
            raise Refusal(230001, "uuid is too long")
        self._check(body.get("msg_type"), body.get("content"))
        first = self._uuids.get(uuid)
        if uuid and first and self.feishu.now() - int(first["create_time"]) / 1000 < 3600:
            return first if self.feishu.switches.duplicate_uuid_returns_first else {}
        self._uuids[uuid] = self._store(chat, body["msg_type"], body["content"], **extra)
        return self._uuids[uuid]

    @route("POST", "/im/v1/messages", _SEND)
    def send_message(self, request):
        id_type, receiver = request.query.get("receive_id_type"), request.body.get("receive_id")
        if id_type == "chat_id":
            if receiver not in map(chat_of, (OWNER, STRANGER)):
                raise Refusal(230002, "The bot can not be outside the group")
            return self._post(receiver, request.body)
        if id_type != "open_id":
            raise Refusal(230001, "receive_id_type")
        if receiver not in (OWNER, STRANGER):
            raise Refusal(230034, "The receive_id is invalid")
        if self.feishu.switches.refuses_open_id:
            raise Refusal(230101, "Sending messages to users is temporarily unavailable", 200)
        return self._post(chat_of(receiver), request.body)

    @route("POST", "/im/v1/messages/{id}/reply", _SEND)
    def reply_message(self, request, message_id):
        return self._post(self._find(message_id)["chat_id"], request.body, parent_id=message_id)

    @route("POST", "/im/v1/messages/{id}/reactions", "im:message.reactions:write_only")
    def add_reaction(self, request, message_id):
        self._find(message_id)
        self.reactions.append((message_id, request.body["reaction_type"]["emoji_type"]))
        return {"reaction_id": new_id("re_"), "reaction_type": request.body["reaction_type"]}

    @route("PATCH", "/im/v1/messages/{id}", _SEND)
    def patch_message(self, request, message_id):
        stored = self._find(message_id)
        if stored["msg_type"] != "interactive":
            raise Refusal(230001, "not a card")
        if self.feishu.now() - int(stored["create_time"]) / 1000 > 14 * 86400:
            raise Refusal(230031, "older than 14 days")
        self._check("interactive", request.body.get("content"))
        stored.update(body={"content": request.body["content"]}, updated=True)
        return {}

    @route("GET", "/im/v1/messages", _READ)
    def list_messages(self, request):
        query = request.query
        start, end = int(query.get("start_time", 0)), int(query.get("end_time", 10**10))
        if query.get("container_id_type") != "chat" or max(start, end) > 10**10:
            raise Refusal(230001, "a chat, and times in seconds")
        found = [
            each
            for each in self.all
            if each["chat_id"] == query.get("container_id")
            and start <= int(each["create_time"]) // 1000 <= end
        ]
        if query.get("sort_type") == "ByCreateTimeDesc":
            found.reverse()
        answer = page(request, found, 50, Refusal(230001, "page_size"))
        return answer | {"items": [_as_read(each) for each in answer["items"]]}

    @route("GET", "/im/v1/messages/{id}", _READ)
    def get_message(self, request, message_id):
        return {"items": [_as_read(self._find(message_id)), *self.children.get(message_id, ())]}


def _as_read(stored):
    """A card is not read back as it was sent: only its title survives."""
    if stored["msg_type"] != "interactive":
        return stored
    title = json.loads(stored["body"]["content"]).get("header", {}).get("title", {})
    content = {"title": title.get("content"), "elements": []}
    return stored | {"body": {"content": json.dumps(content, ensure_ascii=False)}}
