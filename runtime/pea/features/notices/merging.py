"""Several notices as one message."""

from dataclasses import replace

from pea.core.messages import Message, message


def merged(key: str, parts: list[Message], **values: object) -> Message:
    """Each part gets a letter, which its buttons carry, so that two "Done" can be told apart."""
    items = [{"tag": _tag(index), "notice": part} for index, part in enumerate(parts)]
    buttons = [
        replace(each, label=message("notices.tagged", tag=_tag(index), label=each.label))
        for index, part in enumerate(parts)
        for each in part.buttons
    ]
    return message(key, entries=items, **values).offering(*buttons)


def is_merged(told: Message) -> bool:
    return "entries" in told.values


def _tag(index: int) -> str:
    rounds, letter = divmod(index, 26)
    return chr(ord("A") + letter) * (rounds + 1)
