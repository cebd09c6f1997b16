"""The intent that a button's call carries out, for the `intents` of a typed answer."""

from pea.core.messages import Call

_BY_COMMAND = {
    "task finish": "done",
    "task start": "progress",
    "task progress": "progress",
    "block confirm": "progress",
    "settle": "progress",
    "task book": "event",
    "clear": "protect",
    "task defer": "defer",
    "task drop": "drop",
    "block cancel": "drop",
    "task skip": "skip",
    "block skip": "skip",
    "task snooze": "remind",
    "task ack": "acknowledge",
    "block edit": "defer",
    "event add": "event",
    "goal add": "goal",
    "inbox keep": "capture",
    "config set": "settings",
    "goal breakdown": "goal",
    "goal edit": "correction",
    "meeting raise": "topic",
    "meeting wrap": "wrap_up",
    "task assign": "assign",
    "calendar invite": "invite",
    "calendar reply": "rsvp",
    "memory edit": "preference",
    "memory forget": "preference",
    "people rule": "preference",
    "today": "agenda",
    "week": "agenda",
}
_BY_FIRST_WORD = {
    "now",
    "delegate",
    "note",
    "trip",
    "agenda",
    "protect",
    "dnd",
    "heartbeat",
    "undo",
    "approve",
    "reject",
    "mail",
    "run",
    "stop",
    "resume",
}


def name_of(call: Call) -> str | None:
    given, first_word = call.arguments, call.command.split()[0]
    if "repeat" in given:
        return "recurring"
    if call.command in ("task add", "task edit") and "remind_at" in given:
        return "remind"
    if call.command == "task add":
        return "waiting" if given.get("kind") == "waiting" else "capture"
    if call.command == "task edit":
        return "correction"
    if call.command == "task all":
        return "done" if given["change"] == "finish" else str(given["change"])
    if call.command == "memory note":
        return str(given.get("kind", "state"))
    return first_word if first_word in _BY_FIRST_WORD else _BY_COMMAND.get(call.command)
