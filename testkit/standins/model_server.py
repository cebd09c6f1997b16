"""A scripted OpenAI-compatible endpoint on loopback.

    with ModelServer(answers(verdicts=[...]), fails(500)) as server:
        server.configure(owner)
        ...
        assert "the subject" in server.sent()

Each request takes the next reply, and the last one repeats. A reply may be a function from the
request's body to a reply.
"""

import json
import threading
from dataclasses import dataclass, replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass(frozen=True)
class Reply:
    text: str | None = None
    # Pairs of a tool's name and its arguments. No name means the tool for a typed answer.
    tool_calls: tuple = ()
    status: int = 200
    delay: float = 0
    # None leaves the usage out.
    tokens: int | None = 100
    raw: bytes | None = None


def says(text):
    return Reply(text=text)


def calls(tool, /, **arguments):
    return Reply(tool_calls=((tool, arguments),))


def answers(**fields):
    """The typed answer to `ask`. An output type that is no model goes under `response`."""
    return Reply(tool_calls=((None, fields),))


def together(*replies):
    return Reply(tool_calls=tuple(call for reply in replies for call in reply.tool_calls))


def fails(status, **error):
    return Reply(status=status, raw=json.dumps({"error": error}).encode() if error else None)


def slowly(reply, seconds):
    return replace(reply, delay=seconds)


def offered(request):
    return [tool["function"]["name"] for tool in request.get("tools") or ()]


class ModelServer:
    def __init__(self, *replies):
        self.requests = []
        self.keys = []
        # Set, it is an Ollama that says how much of a request it reads.
        self.context_length = None
        self._replies = list(replies)
        self._lock = threading.Lock()
        self.closing = threading.Event()
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._http.standin = self
        self.url = f"http://127.0.0.1:{self._http.server_port}/v1"

    def __enter__(self):
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self._http.shutdown()
        self._http.server_close()

    def script(self, *replies):
        self._replies = list(replies)

    def configure(self, owner, **settings):
        """Make this the model of an Owner or a Desk."""
        desk = getattr(owner, "desk", owner)
        desk.config.changed("model", {"base_url": self.url, "name": "scripted", **settings}).save()
        desk.refresh()

    def sent(self):
        """Everything that the model has been shown, as one text."""
        return json.dumps(self.requests, ensure_ascii=False)

    def next_reply(self, request, key):
        with self._lock:
            self.requests.append(request)
            self.keys.append(key)
            reply = self._replies.pop(0) if len(self._replies) > 1 else self._replies[0]
        return reply(request) if callable(reply) else reply


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_GET(self):
        standin = self.server.standin
        if self.path == "/api/ps" and standin.context_length:
            name = f"{standin.requests[-1]['model']}:latest"
            loaded = {"name": name, "context_length": standin.context_length}
            return self._send(200, json.dumps({"models": [loaded]}).encode())
        models = {"object": "list", "data": [{"id": "scripted", "context_length": 200_000}]}
        self._send(200 if self.path == "/v1/models" else 404, json.dumps(models).encode())

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.path != "/v1/chat/completions":
            return self._send(404, b"{}")
        standin = self.server.standin
        reply = standin.next_reply(request, self.headers.get("Authorization"))
        standin.closing.wait(reply.delay)
        if reply.raw is not None or reply.status != 200:
            return self._send(reply.status, reply.raw or b'{"error": {"message": "scripted"}}')
        completion = _completion(reply, request, len(standin.requests))
        if not request.get("stream"):
            return self._send(200, json.dumps(completion).encode())
        completion["object"] = "chat.completion.chunk"
        completion["choices"][0]["delta"] = completion["choices"][0].pop("message")
        events = f"data: {json.dumps(completion)}\n\ndata: [DONE]\n\n"
        self._send(200, events.encode(), "text/event-stream")

    def _send(self, status, body, content_type="application/json"):
        try:
            self.send_response(status)
            self.send_header("Content-Type", content_type)
            self.send_header("Content-Length", str(len(body)))
            self.send_header("Retry-After-Ms", "1")
            self.end_headers()
            self.wfile.write(body)
        except ConnectionError:
            pass  # The client has given up waiting.


def _completion(reply, request, number):
    said = {"role": "assistant", "content": reply.text}
    if reply.tool_calls:
        said["tool_calls"] = [
            {
                "index": index,
                "id": f"call_{number}_{index}",
                "type": "function",
                "function": {
                    "name": name or offered(request)[-1],
                    "arguments": arguments if isinstance(arguments, str) else json.dumps(arguments),
                },
            }
            for index, (name, arguments) in enumerate(reply.tool_calls)
        ]
    finish = "tool_calls" if reply.tool_calls else "stop"
    completion = {
        "id": f"completion_{number}",
        "object": "chat.completion",
        "created": 1,
        "model": request["model"],
        "choices": [{"index": 0, "message": said, "finish_reason": finish}],
    }
    if reply.tokens is not None:
        tokens = {"prompt_tokens": reply.tokens - 1, "completion_tokens": 1}
        completion["usage"] = tokens | {"total_tokens": reply.tokens}
    return completion
