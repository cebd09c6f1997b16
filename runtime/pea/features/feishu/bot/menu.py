"""The bot's menu, whose entries are made in the developer console."""

from pea.core.messages import Message, button, message
from pea.features.chat.conversation import press
from pea.features.feishu.bot.incoming import Arrival
from pea.store.desk import Desk

# The command for each event key.
_ENTRIES = {"today": "today", "now": "now", "owed": "people show"}


def answer(desk: Desk, arrival: Arrival) -> Message:
    if arrival.text not in _ENTRIES:
        return message("serve.unknown_menu_entry", key=arrival.text, keys=list(_ENTRIES))
    entry = button(message("common.verbatim", text=arrival.text), _ENTRIES[arrival.text])
    return press(desk, entry, origin="feishu", key=arrival.id).message
