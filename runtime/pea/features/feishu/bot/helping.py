"""What a card adds to a reply: a picker for the time that it asks, or a form to correct it."""

from pea.core.messages import Button, Input, Message, message
from pea.features.chat import open_choices
from pea.features.chat.corrections import form_for
from pea.features.chat.message_context import changed_under
from pea.store.desk import Desk


def with_inputs(desk: Desk, told: Message, key: str) -> Message:
    """`key` is that of the batch which the reply tells of."""
    if any(each.inputs for each in told.buttons):
        return told
    latest = next(iter(open_choices.recent(desk)), None)
    if latest and latest.blank and latest.message.key == told.key:
        asked = Input(latest.blank.field, message("inputs.names.time"), "time")
        return told.offering(Button(message("inputs.pick_time"), (latest.blank.call,), (asked,)))
    changed = changed_under(desk, key)
    form = form_for(desk, changed[0]) if len(changed) == 1 else None
    return told.offering(form) if form else told
