"""A scripted model for real agent hosts, which speaks the three protocols that they stream.

`script` takes a Request and returns a Reply of `model_server`, or a Refusal.
"""

import json
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from testkit.standins.model_server import _completion, says

_RESULTS = ('"tool_result"', '_call_output"', '"role": "tool"')


@dataclass(frozen=True)
class Refusal:
    error: dict
    headers: dict = field(default_factory=dict)
    status: int = 429


@dataclass(frozen=True)
class Request:
    body: dict

    @property
    def text(self):
        return json.dumps(self.body, ensure_ascii=False)

    @property
    def tools(self):
        """Their names. One inside a namespace is NAMESPACE.NAME."""
        inputs = self.body.get("input") or ()
        listed = [*self.body.get("tools", ()), *(t for e in inputs for t in e.get("tools", ()))]
        return [
            ".".join(filter(None, [inner is not tool and tool["name"], _name(inner)]))
            for tool in listed
            for inner in tool.get("tools", [tool])
        ]

    @property
    def has_result(self):
        turns = json.dumps(self.body.get("messages") or self.body["input"])
        return any(mark in turns for mark in _RESULTS)


def _name(tool):
    return tool.get("function", tool).get("name") or tool["type"]


class HostModel:
    def __init__(self):
        self.script = lambda request: says("Done.")
        self.requests = []
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._http.standin = self
        self.url = f"http://127.0.0.1:{self._http.server_port}"

    def __enter__(self):
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._http.shutdown()
        self._http.server_close()


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_GET(self):
        self._send(404, "{}")

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        if not (protocol := _PROTOCOLS.get(self.path.partition("?")[0])):
            return self._send(404, "{}")
        standin, request = self.server.standin, Request(json.loads(body))
        standin.requests.append(request)
        reply = standin.script(request)
        if isinstance(reply, Refusal):
            refusal = json.dumps({"type": "error", "error": reply.error})
            return self._send(reply.status, refusal, reply.headers)
        events = "".join(protocol(reply, request.body, len(standin.requests)))
        self._send(200, events, {"Content-Type": "text/event-stream"})

    def _send(self, status, text, headers=None):
        self.send_response(status)
        for name, value in ({"Content-Type": "application/json"} | (headers or {})).items():
            self.send_header(name, str(value))
        self.send_header("Content-Length", str(len(text.encode())))
        self.end_headers()
        self.wfile.write(text.encode())


def _event(kind, **fields):
    return f"event: {kind}\ndata: {json.dumps({'type': kind, **fields})}\n\n"


def _messages(reply, body, number):
    usage = {"input_tokens": 1, "output_tokens": 1}
    opening = {"id": f"msg_{number}", "type": "message", "role": "assistant", "content": []}
    block, delta = {"type": "text", "text": ""}, {"type": "text_delta", "text": reply.text}
    for name, arguments in reply.tool_calls:
        block = {"type": "tool_use", "id": f"toolu_{number}", "name": name, "input": {}}
        delta = {"type": "input_json_delta", "partial_json": json.dumps(arguments)}
    stop = "tool_use" if reply.tool_calls else "end_turn"
    yield _event("message_start", message=opening | {"model": body["model"], "usage": usage})
    yield _event("content_block_start", index=0, content_block=block)
    yield _event("content_block_delta", index=0, delta=delta)
    yield _event("content_block_stop", index=0)
    yield _event("message_delta", delta={"stop_reason": stop}, usage=usage)
    yield _event("message_stop")


def _responses(reply, body, number):
    content = [{"type": "output_text", "text": reply.text}]
    item = {"type": "message", "role": "assistant", "id": f"msg_{number}", "content": content}
    for name, arguments in reply.tool_calls:
        namespace, _, name = name.rpartition(".")
        item = {"type": "function_call", "call_id": f"call_{number}", "name": name}
        item |= {"arguments": json.dumps(arguments), "namespace": namespace or None}
        if arguments.keys() == {"input"}:
            item |= {"type": "custom_tool_call", "input": arguments["input"]}
    usage = {"input_tokens": 1, "output_tokens": 1, "total_tokens": 2}
    yield _event("response.created", response={"id": f"resp_{number}"})
    yield _event("response.output_item.done", item=item)
    yield _event("response.completed", response={"id": f"resp_{number}", "usage": usage})


def _chat(reply, body, number):
    chunk = _completion(reply, body, number) | {"object": "chat.completion.chunk"}
    chunk["choices"][0]["delta"] = chunk["choices"][0].pop("message")
    yield f"data: {json.dumps(chunk)}\n\ndata: [DONE]\n\n"


_PROTOCOLS = {"/v1/messages": _messages, "/v1/responses": _responses, "/v1/chat/completions": _chat}
