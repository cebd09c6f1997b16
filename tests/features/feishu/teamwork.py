"""What the tests of meetings and tasks share."""

from datetime import datetime

from pea.features.chat.conversation import hear
from pea.render.text import renderer


def at(text):
    return datetime.fromisoformat(f"2027-01-{text}+08:00")


def say(owner, text):
    """The reply to a message in Feishu, where the owner is there to approve."""
    return renderer(owner.desk).text(hear(owner.desk, text, origin="feishu").message)


def later(owner, feishu, now):
    """The texts that a tick at that time sends."""
    before = len(feishu.messages.sent)
    owner.at(at(now))("tick", "--only", "feishu_requests")
    return "\n".join(feishu.messages.texts[before:])
