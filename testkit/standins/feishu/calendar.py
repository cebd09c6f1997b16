"""Busy times, meetings with their series and guests, and the bot's own events."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from dateutil.rrule import rrulestr

from testkit.standins.feishu.auth import BOT
from testkit.standins.feishu.wire import OWNER, Refusal, as_user, new_id, route

_V = "/calendar/v4"
_EVENTS = _V + "/calendars/{calendar}/events"
_EVENT = "calendar:calendar.event:"
_FIELDS = {
    *("summary", "description", "start_time", "end_time", "free_busy_status", "visibility"),
    *("vchat", "need_notification", "attendee_ability", "reminders", "color", "recurrence"),
    "location",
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


def _occurrence(series, seconds):
    start, end = _span(series)
    own = {key: value for key, value in series.items() if key != "recurrence"}
    return own | {
        "event_id": f"{series['event_id'][:-2]}_{seconds}",
        "recurring_event_id": series["event_id"],
        "start_time": {"timestamp": str(seconds)},
        "end_time": {"timestamp": str(seconds + end - start)},
    }


def _starts(series, low, high):
    zone = ZoneInfo(series["start_time"].get("timezone", "Asia/Shanghai"))
    first, low, high = (datetime.fromtimestamp(at, zone) for at in (_span(series)[0], low, high))
    starts = rrulestr(series["recurrence"], dtstart=first).between(low - timedelta(days=1), high)
    return [int(each.timestamp()) for each in starts]


class Calendar:
    def __init__(self, feishu):
        self.feishu = feishu
        self.events = {}
        # How often the owner was notified of an event.
        self.notifications = 0
        # Whom each change that was made through the API notified, besides the owner.
        self.told = []
        self.is_subscribed = False
        # Colleagues whom an answer about busy times leaves out.
        self.unreadable = set()
        self._keys = {}

    def meet(self, title, start, end, rsvp="accept", *, by=OWNER, guests=(), **more):
        """Put a meeting in the owner's calendar. Dates make it last all day."""

        def edge(at):
            if isinstance(at, datetime):
                return {"timestamp": str(int(at.timestamp()))}
            return {"date": at.isoformat()}

        fields = {"summary": title, "start_time": edge(start), "end_time": edge(end)}
        fields |= {"attendees": sorted({OWNER, by, *guests}), "self_rsvp_status": rsvp}
        return self._add(by, fields | more)

    def announce(self, event):
        concerned = (*event["attendees"], event["event_organizer"]["user_id"])
        if self.is_subscribed and OWNER in concerned:
            named = self.feishu.switches.change_names_event
            change = {"calendar_id": calendar_of(OWNER), "user_id_list": [{"open_id": OWNER}]}
            change |= {"calendar_event_id": event["event_id"]} if named else {}
            self.feishu.socket.push("calendar.calendar.event.changed_v4", change)

    def instances(self, who, low, high):
        """What is in someone's calendar, with each series expanded."""
        found = []
        for event in self.events.values():
            if who not in (event["event_organizer"]["user_id"], *event["attendees"]):
                continue
            if event.get("recurrence") and event["status"] != "cancelled":
                every = (_occurrence(event, at) for at in _starts(event, low, high))
                found += [each for each in every if each["event_id"] not in self.events]
            else:
                found.append(event)
        return sorted((e for e in found if _span(e)[0] < high and _span(e)[1] > low), key=_span)

    def seen_by_owner(self):
        live = (each for each in self.events.values() if each["status"] != "cancelled")
        return [e for e in live if OWNER in (*e["attendees"], e["event_organizer"]["user_id"])]

    def _add(self, organiser, fields):
        event = {
            "event_id": new_id("evt") + "_0",
            "organizer_calendar_id": calendar_of(organiser),
            "event_organizer": {
                "user_id": organiser,
                "display_name": self.feishu.contacts.name_of(organiser),
            },
            "status": "confirmed",
            "free_busy_status": "busy",
            "attendees": [],
        } | fields
        self.events[event["event_id"]] = event
        self.announce(event)
        return event

    def _split_off(self, event_id):
        """Changing one meeting of a series makes it an event of its own."""
        uid, _, seconds = event_id.rpartition("_")
        series = self.events.get(f"{uid}_0", {})
        if event_id not in self.events and series.get("recurrence"):
            at = int(seconds)
            if at in _starts(series, at, at + 1):
                self.events[event_id] = _occurrence(series, at) | {"is_exception": True}

    def _own(self, request, calendar, event_id=None, *, as_guest=False):
        if calendar not in ("primary", calendar_of(request.caller)):
            raise Refusal(191002, "no calendar access_role", 403)
        if event_id is None:
            return None
        if request.method != "GET":
            self._split_off(event_id)
        if event_id not in self.events:
            raise Refusal(193001, "event not found", 404)
        event = self.events[event_id]
        allowed = [event["event_organizer"]["user_id"], *event["attendees"] * as_guest]
        if request.caller not in allowed:
            raise Refusal(193002, "no permission", 403)
        if event["status"] == "cancelled":
            raise Refusal(193003, "event is deleted", 403)
        return event

    def _notify(self, event, wanted, whom=None):
        if str(wanted).lower() != "false":
            self.notifications += OWNER in event["attendees"]
            self.told += [each for each in whom or event["attendees"] if each != OWNER]
        self.announce(event)

    def _attendee(self, event, who):
        if "@" in who:
            return {"type": "third_party", "third_party_email": who, "rsvp_status": "needs_action"}
        rsvp = event.get("self_rsvp_status", "accept") if who == OWNER else "needs_action"
        name = self.feishu.contacts.name_of(who)
        return {"type": "user", "user_id": who, "display_name": name, "rsvp_status": rsvp}

    def _shown(self, event):
        """Without people, whom only a call for one event gives."""
        has_answer = self.feishu.switches.instances_have_own_answer
        hidden = ("attendees",) if has_answer else ("attendees", "self_rsvp_status")
        return {key: value for key, value in event.items() if key not in hidden}

    @route("POST", _V + "/freebusy/list", "calendar:calendar.free_busy:read")
    def list_busy(self, request):
        switches, body = self.feishu.switches, request.body
        if body.get("user_id") != OWNER:
            raise Refusal(190002, "invalid parameters")
        items = self._busy(OWNER, body, days=90)
        return {} if not items and switches.busy_omits_empty_list else {"freebusy_list": items}

    @route("POST", _V + "/freebusy/batch", "calendar:calendar.free_busy:read")
    def list_busy_people(self, request):
        if not 1 <= len(people := request.body["user_ids"]) <= 10:
            raise Refusal(198001, "user count")
        lists = [
            {"user_id": who, "freebusy_items": self._busy(who, request.body, days=14)}
            for who in people
            if who not in self.unreadable
        ]
        return {"freebusy_lists": lists}

    def _busy(self, who, body, days):
        switches = self.feishu.switches
        try:
            low, high = (datetime.fromisoformat(body[key]) for key in ("time_min", "time_max"))
        except (KeyError, TypeError, ValueError):
            raise Refusal(190002, "times are RFC 3339") from None
        if not low.tzinfo or not timedelta() < high - low <= timedelta(days=days):
            raise Refusal(190002, "invalid parameters")
        spans = []
        for event in self.instances(who, low.timestamp(), high.timestamp()):
            (start, end), rsvp = _span(event), self._attendee(event, who)["rsvp_status"]
            if (
                (event["free_busy_status"] == "free" and body.get("only_busy", True))
                or (rsvp == "decline" and not switches.busy_includes_declined)
                or ("date" in event["start_time"] and not switches.busy_includes_all_day)
                or event["status"] == "cancelled"
            ):
                continue
            if switches.busy_merges_overlaps and spans and start <= spans[-1][1]:
                spans[-1][1] = max(end, spans[-1][1])
            else:
                spans.append([start, end, rsvp])
        return [
            {
                "start_time": datetime.fromtimestamp(start, UTC).isoformat(),
                "end_time": datetime.fromtimestamp(end, UTC).isoformat(),
            }
            | ({"rsvp_status": rsvp} if body.get("need_rsvp_status") else {})
            for start, end, rsvp in spans
        ]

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
        who = calendar.removeprefix("feishu.cn_").partition("@")[0]
        # A linked calendar's events count only among the busy times.
        listed = (each for each in self.instances(who, low, high) if not each.get("is_linked"))
        return {"items": [self._shown(e) | ({"summary": ""} if foreign else {}) for e in listed]}

    @route("GET", _EVENTS + "/{event}", _EVENT + "read")
    def get_event(self, request, calendar, event_id):
        event = self._own(request, calendar, event_id, as_guest=True)
        is_guest = event["event_organizer"]["user_id"] != request.caller
        is_hidden = is_guest and event.get("attendee_ability") == "none"
        is_asked = request.query.get("need_attendee") == "true"
        if is_asked and is_hidden and self.feishu.switches.hidden_guests_refused:
            raise Refusal(194001, "no permission to list event attendees", 403)
        people = {"attendees": [self._attendee(event, each) for each in event["attendees"]]}
        return {"event": self._shown(event) | (people if is_asked and not is_hidden else {})}

    @route("POST", _EVENTS + "/subscription", _EVENT + "read")
    def subscribe_to_calendar(self, request, calendar):
        as_user(request)
        self._own(request, calendar)
        self.is_subscribed = True
        return {}

    @route("POST", _EVENTS + "/{event}/reply", _EVENT + "reply")
    def answer_invitation(self, request, calendar, event_id):
        event = self._own(request, calendar, event_id, as_guest=True)
        if request.body.get("rsvp_status") not in ("accept", "decline", "tentative"):
            raise Refusal(190002, "invalid parameters")
        is_news = event.get("self_rsvp_status") != request.body["rsvp_status"]
        event["self_rsvp_status"] = request.body["rsvp_status"]
        self._notify(event, is_news, [event["event_organizer"]["user_id"]])
        return {}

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
        added = [e.get("user_id") or e["third_party_email"] for e in request.body["attendees"]]
        if any("@" not in each and each not in self.feishu.contacts.names for each in added):
            raise Refusal(195100, "user is dismiss or not exist in the tenant", 404)
        event["attendees"] = sorted({*event["attendees"], *added})
        event.setdefault("vchat", {"vc_type": "vc"})
        accepted = self.feishu.switches.invitation_auto_accepted or request.caller == OWNER
        event["self_rsvp_status"] = "accept" if accepted else "needs_action"
        self._notify(event, request.body.get("need_notification"), added)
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
