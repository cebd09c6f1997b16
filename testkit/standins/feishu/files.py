"""Files that people send to the bot."""

from testkit.standins.feishu.wire import Refusal, new_id, route


class Files:
    def __init__(self, feishu):
        self.feishu = feishu
        self._content = {}

    def send(self, name, content, **options):
        key = new_id("file_v3_")
        self._content[key] = content
        body = {"file_key": key, "file_name": name}
        return self.feishu.messages.write(body, kind="file", **options)

    @route("GET", "/im/v1/messages/{id}/resources/{key}", "im:message:readonly")
    def get_resource(self, request, message_id, key):
        if request.query.get("type") != "file":
            raise Refusal(234001, "Invalid request param.")
        holders = (each for each in self.feishu.messages.all if key in each["body"]["content"])
        if key not in self._content or next(holders)["message_id"] != message_id:
            raise Refusal(234003, "File not in message.")
        return self._content[key]
