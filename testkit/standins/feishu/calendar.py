"""Busy times, the owner's meetings and the bot's own events."""

from datetime import UTC, datetime

from testkit.standins.feishu.auth import BOT
from testkit.standins.feishu.wire import OWNER, Refusal, new_id, route

_V = "/calendar/v4"
_EVENTS = _V + "/calendars/{calendar}/events"
_EVENT = "calendar:calendar.event:"
_FIELDS = {
    *("summary", "description", "start_time", "end_time", "free_busy_status", "visibility"),
    *("vchat", "need_notification", "attendee_ability", "reminders", "color", "recurrence"),
}


def calendar_of(who):
    return f"feishu.cn_{who}@group.calendar.feishu.cn"


def _seconds(edge):
    if "date" in edge:
        return int(datetime.fromisoformat(edge["date"]).replace(tzinfo=UTC).timestamp())
    if not isinstance(edge.get("timestamp"), str) or int(edge["timestamp"]) > 10**10:
        raise Refusal(190002, "timestamp is seconds, as a string")
    return int(edge["timestamp"])


def _span(event):
    return _seconds(event["start_time"]), _seconds(event["end_time"])


class Calendar:
    def __init__(self, feishu):
        self.feishu = feishu
        self.events = {}
        # How often the owner was notified of an event.
        self.notifications = 0
        self._keys = {}

    def meet(self, title, start, end, rsvp="accept"):
        """Put a meeting in the owner's calendar. Dates make it last all day."""

        def edge(at):
            if isinstance(at, datetime):
                return {"timestamp": str(int(at.timestamp()))}
            return {"date": at.isoformat()}

        fields = {"summary": title, "start_time": edge(start), "end_time": edge(end)}
        return self._add(OWNER, fields | {"attendees": [OWNER], "self_rsvp_status": rsvp})

    def seen_by_owner(self):
        live = (each for each in self.events.values() if each["status"] != "cancelled")
        return [each for each in live if OWNER in each["attendees"]]

    def _add(self, organiser, fields):
        event = {
            "event_id": new_id("evt") + "_0",
            "organizer_calendar_id": calendar_of(organiser),
            "status": "confirmed",
            "free_busy_status": "busy",
            "attendees": [],
        } | fields
        self.events[event["event_id"]] = event
        return event

    def _own(self, request, calendar, event_id=None):
        if calendar not in ("primary", calendar_of(request.caller)):
            raise Refusal(191002, "no calendar access_role", 403)
        if event_id is None:
            return None
        if event_id not in self.events:
            raise Refusal(193001, "event not found", 404)
        event = self.events[event_id]
        if event["organizer_calendar_id"] != calendar_of(request.caller):
            raise Refusal(193002, "no permission", 403)
        if event["status"] == "cancelled":
            raise Refusal(193003, "event is deleted", 403)
        return event

    def _notify(self, event, wanted):
        self.notifications += OWNER in event["attendees"] and str(wanted).lower() != "false"

    @route("POST", _V + "/freebusy/list", "calendar:calendar.free_busy:read")
    def list_busy(self, request):
        switches, body = self.feishu.switches, request.body
        try:
            low, high = (datetime.fromisoformat(body[key]) for key in ("time_min", "time_max"))
        except (KeyError, TypeError, ValueError):
            raise Refusal(190002, "times are RFC 3339") from None
        if not low.tzinfo or (high - low).days > 90 or body.get("user_id") != OWNER:
            raise Refusal(190002, "invalid parameters")
        spans = []
        for event in sorted(self.seen_by_owner(), key=_span):
            (start, end), rsvp = _span(event), event.get("self_rsvp_status")
            if (
                (event["free_busy_status"] == "free" and body.get("only_busy", True))
                or (rsvp == "decline" and not switches.busy_includes_declined)
                or ("date" in event["start_time"] and not switches.busy_includes_all_day)
                or not (start < high.timestamp() and end > low.timestamp())
            ):
                continue
            if switches.busy_merges_overlaps and spans and start <= spans[-1][1]:
                spans[-1][1] = max(end, spans[-1][1])
            else:
                spans.append([start, end, rsvp])
        items = [
            {
                "start_time": datetime.fromtimestamp(start, UTC).isoformat(),
                "end_time": datetime.fromtimestamp(end, UTC).isoformat(),
            }
            | ({"rsvp_status": rsvp} if body.get("need_rsvp_status") else {})
            for start, end, rsvp in spans
        ]
        return {} if not items and switches.busy_omits_empty_list else {"freebusy_list": items}

    def _describe(self, who, caller):
        role = "owner" if who == caller else "free_busy_reader"
        calendar = {"calendar_id": calendar_of(who), "type": "primary", "role": role}
        return {"calendar": calendar, "user_id": who}

    @route("POST", _V + "/calendars/primary", "calendar:calendar:read")
    def primary_calendar(self, request):
        return {"calendars": [self._describe(request.caller, request.caller)]}

    @route("POST", _V + "/calendars/primarys", "calendar:calendar:read")
    def primary_calendars(self, request):
        return {"calendars": [self._describe(e, request.caller) for e in request.body["user_ids"]]}

    @route("GET", _EVENTS + "/instance_view", _EVENT + "read")
    def list_instances(self, request, calendar):
        low, high = int(request.query["start_time"]), int(request.query["end_time"])
        if high - low >= 40 * 86400:
            raise Refusal(193103, "range over 40 days")
        calendar = calendar_of(request.caller) if calendar == "primary" else calendar
        foreign = calendar != calendar_of(request.caller)
        if foreign and self.feishu.switches.titles_refused_without_role:
            raise Refusal(191002, "no calendar access_role", 403)
        items = [
            event | ({"summary": ""} if foreign else {})
            for event in self.events.values()
            if calendar in (event["organizer_calendar_id"], *map(calendar_of, event["attendees"]))
            and _span(event)[0] < high
            and _span(event)[1] > low
        ]
        return {"items": items}

    @route("POST", _EVENTS, _EVENT + "create")
    def create_event(self, request, calendar):
        self._own(request, calendar)
        body = {key: value for key, value in request.body.items() if key != "attendees"}
        key = request.query.get("idempotency_key")
        if (
            body.keys() - _FIELDS
            or len(body.get("summary", "")) > 1000
            or _span(body)[0] >= _span(body)[1]
            or (key and not 32 <= len(key) <= 128)
        ):
            raise Refusal(190002, "invalid parameters")
        if not (key and key in self._keys and self.feishu.switches.idempotency_key_remembered):
            self._keys[key] = self._add(request.caller or BOT, body)
        return {"event": self._keys[key]}

    @route("POST", _EVENTS + "/{event}/attendees", _EVENT + "update")
    def add_attendees(self, request, calendar, event_id):
        event = self._own(request, calendar, event_id)
        added = [each["user_id"] for each in request.body["attendees"]]
        event["attendees"] = sorted({*event["attendees"], *added})
        event.setdefault("vchat", {"vc_type": "vc"})
        accepted = self.feishu.switches.invitation_auto_accepted
        event["self_rsvp_status"] = "accept" if accepted else "needs_action"
        self._notify(event, request.body.get("need_notification"))
        return {"attendees": request.body["attendees"]}

    @route("PATCH", _EVENTS + "/{event}", _EVENT + "update")
    def patch_event(self, request, calendar, event_id):
        event, body = self._own(request, calendar, event_id), dict(request.body)
        if body.keys() - _FIELDS:
            raise Refusal(190002, "invalid parameters")
        if not {"start_time", "end_time"} <= body.keys():
            body.pop("start_time", None)
            body.pop("end_time", None)
        # It reaches attendees only at creation.
        body.pop("free_busy_status", None)
        _span(event | body)
        event.update(body)
        self._notify(event, body.get("need_notification"))
        return {"event": event}

    @route("DELETE", _EVENTS + "/{event}", _EVENT + "delete")
    def delete_event(self, request, calendar, event_id):
        event = self._own(request, calendar, event_id)
        event["status"] = "cancelled"
        self._notify(event, request.query.get("need_notification"))
        return {}
