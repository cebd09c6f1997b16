"""A list or a sheet that the owner sends to the bot is previewed, and imported at a tap."""

import json
from pathlib import PurePath

from pea.core import limits
from pea.core.errors import PeaError
from pea.core.messages import Message, button, message
from pea.features.chat.conversation import press
from pea.features.feishu.api.client import Feishu
from pea.features.feishu.api.files import download
from pea.features.feishu.bot.incoming import Arrival
from pea.features.transfer import received
from pea.store.desk import Desk


def preview(desk: Desk, arrival: Arrival) -> Message:
    feishu = Feishu(desk, essential=True)
    item = feishu.call("GET", f"/im/v1/messages/{arrival.id}")["items"][0]
    content = json.loads(item["body"]["content"])
    name = content.get("file_name", "")
    if PurePath(name).suffix.lower() not in received.SUFFIXES:
        raise PeaError("transfer.unreadable_file", name=name, known=received.SUFFIXES)
    data = download(feishu, arrival.id, content["file_key"], name, limits.IMPORT_BYTES)
    path = received.keep(desk, name, data)
    rehearsal = button(message("transfer.go_ahead"), "import", file=str(path), dry_run=True)
    return press(desk, rehearsal, origin="feishu", key=f"message:{arrival.id}").message
