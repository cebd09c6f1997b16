"""The long connection: discovery, events, acknowledgements and card clicks."""

import base64
import json
import threading
from contextlib import suppress

from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve

from testkit.standins.feishu import cards
from testkit.standins.feishu.frames import CONTROL, DATA, SERVICE, Frame
from testkit.standins.feishu.wire import OWNER, Bare, Refusal, new_id, route

_CONFIG = {"ReconnectCount": -1, "ReconnectInterval": 1, "ReconnectNonce": 1, "PingInterval": 1}


class Delivery:
    def __init__(self, envelope):
        self.envelope = envelope
        self.acknowledgement = None
        self.answered = threading.Event()

    def wait(self, seconds=3):
        """The acknowledgement, or None if it did not come in time."""
        self.answered.wait(seconds)
        return self.acknowledgement


class Socket:
    def __init__(self, feishu):
        self.feishu = feishu
        self.connections = []
        self.connected = threading.Event()
        self.deliveries = []
        # Open, answering pings, and delivering nothing.
        self.deaf = False
        self._in_flight = {}
        self._last_to_ping = None
        self._server = None

    @property
    def is_ready(self):
        """The client knows that it is connected, since it has begun to ping."""
        return self._last_to_ping in self.connections

    @property
    def is_quiet(self):
        """All that went out on a connection that is still open has been acknowledged."""
        return not any(on in self.connections for _, on in list(self._in_flight.values()))

    def close(self):
        self.hang_up()
        if self._server:
            self._server.shutdown()

    def hang_up(self):
        for connection in list(self.connections):
            connection.close()

    @route("POST", "//callback/ws/endpoint", token=False, counted=False)
    def discover(self, request):
        auth, body = self.feishu.auth, request.body
        if (body.get("AppID"), body.get("AppSecret")) != (auth.app_id, auth.app_secret):
            raise Refusal(1000040345, "app_id or app_secret is invalid", 200)
        if self._server is None:
            self._server = serve(self._hold, "127.0.0.1", 0, close_timeout=0.2)
            threading.Thread(target=self._server.serve_forever, daemon=True).start()
        port = self._server.socket.getsockname()[1]
        url = f"ws://127.0.0.1:{port}/ws?device_id=1&service_id={SERVICE}&ticket=socket-ticket"
        return Bare(code=0, data={"URL": url, "ClientConfig": _CONFIG})

    def _hold(self, connection):
        self.connections.append(connection)
        self.connected.set()
        with suppress(ConnectionClosed):
            for data in connection:
                frame = Frame.decode(data)
                if frame.method == CONTROL:
                    self._last_to_ping = connection
                    connection.send(Frame(CONTROL, {"type": "pong"}).encode())
                elif sent := self._in_flight.pop(frame.headers["message_id"], None):
                    delivery, _ = sent
                    delivery.acknowledgement = json.loads(frame.payload)
                    delivery.answered.set()
        self.connections.remove(connection)
        if not self.connections:
            self.connected.clear()

    def _envelope(self, kind, event, per_second=1000):
        header = {
            "event_id": new_id("ev"),
            "event_type": kind,
            "create_time": str(int(self.feishu.now() * per_second)),
            "token": "",
            "app_id": self.feishu.auth.app_id,
            "tenant_key": "tenant",
        }
        return {"schema": "2.0", "header": header, "event": event}

    def _send(self, delivery, parts=1, frame_type="event"):
        if self.deaf or not self.connections:
            return
        payload, frame_id = json.dumps(delivery.envelope).encode(), new_id("frame")
        # Each event goes to one connection only.
        connection = self.connections[len(self.deliveries) % len(self.connections)]
        self._in_flight[frame_id] = delivery, connection
        size = -(-len(payload) // parts)
        headers = {"type": frame_type, "message_id": frame_id, "trace_id": frame_id}
        with suppress(ConnectionClosed):
            for part in range(parts):
                place = {"sum": str(parts), "seq": str(part)}
                piece = payload[part * size : (part + 1) * size]
                connection.send(Frame(DATA, headers | place, piece).encode())

    def push(self, kind, event, parts=1):
        """Send an event, if the app subscribes to its kind. It does not wait."""
        delivery = Delivery(self._envelope(kind, event))
        if kind in self.feishu.auth.events:
            self.deliveries.append(delivery)
            self._send(delivery, parts)
        return delivery

    def menu(self, key, by=OWNER):
        operator = {"operator_id": {"open_id": by}}
        event = {"operator": operator, "event_key": key, "timestamp": int(self.feishu.now())}
        return self.push("application.bot.menu_v6", event)

    def redeliver(self, everything=False):
        """Take the next step of the retry ladder. Duplicates can follow a success too."""
        for delivery in self.deliveries:
            if everything or (delivery.acknowledgement or {}).get("code") != 200:
                delivery.answered.clear()
                self._send(delivery)

    def click(self, stored, element, by=OWNER, seconds=20, **chosen):
        """Use a control on a sent card, and return the answer; None if there was none in time.

        `element` is a button's label or a node of the card. A click is never sent again.
        """
        if isinstance(element, str):
            buttons = cards.tagged(json.loads(stored["body"]["content"]), "button")
            element = next(each for each in buttons if each["text"]["content"] == element)
        event = {
            "operator": {"open_id": by, "tenant_key": "tenant"},
            "token": new_id("c-"),
            "action": {"tag": element["tag"], "value": element["behaviors"][0]["value"], **chosen},
            "host": "im_message",
            "context": {"open_message_id": stored["message_id"], "open_chat_id": stored["chat_id"]},
        }
        delivery = Delivery(self._envelope("card.action.trigger", event, 1_000_000))
        self._send(delivery, frame_type=self.feishu.switches.click_frame_type)
        acknowledgement = delivery.wait(seconds)
        if not acknowledgement or acknowledgement["code"] != 200:
            return None
        answer = json.loads(base64.b64decode(acknowledgement.get("data") or "e30="))
        if "card" in answer:
            cards.validate(answer["card"]["data"])
            stored.update(body={"content": json.dumps(answer["card"]["data"])}, updated=True)
        return answer
