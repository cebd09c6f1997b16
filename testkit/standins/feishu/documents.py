"""Minutes (妙记) and documents, which only the owner may read."""

from testkit.standins.feishu.wire import OWNER, Refusal, route


class Documents:
    def __init__(self, feishu):
        self.feishu = feishu
        # By token: a minute's artifacts, or a document's text.
        self.held = {}

    def _read(self, request, token, missing, forbidden):
        if token not in self.held:
            raise Refusal(missing, "not found", 404)
        if request.caller != OWNER:
            raise Refusal(forbidden, "permission deny", 403)
        return self.held[token]

    @route("GET", "/minutes/v1/minutes/{token}/artifacts", "minutes:minutes.artifacts:read")
    def minute_artifacts(self, request, token):
        return self._read(request, token, 2091002, 2091005)

    @route("GET", "/docx/v1/documents/{token}/raw_content", "docx:document:readonly")
    def document_text(self, request, token):
        return {"content": self._read(request, token, 1770002, 1770032)}
