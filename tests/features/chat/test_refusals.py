"""A refusal in chat names no field, flag or id, and speaks one language."""

import re

import pytest

from pea.core.messages import button, message
from pea.core.records import Task
from pea.features.chat.conversation import press
from pea.render.text import entry, renderer


@pytest.mark.parametrize(
    ("command", "arguments", "said"),
    [
        ("task add", {"title": " "}, "标题"),
        ("task add", {"title": "甲", "priority": "九"}, "优先级「九」我用不了"),
        ("task add", {"title": "甲", "minutes": 700_000}, "最多"),
        ("config set", {"key": "work_hours", "value": "随便"}, "工作时间「随便」不是"),
        ("task finish", {"task": "预算"}, "预算初稿、预算终稿"),
        ("task defer", {"task": "初稿", "until": "随便"}, "周四下午3点"),
    ],
)
def test_a_refusal_in_chinese_holds_no_english(owner, command, arguments, said):
    owner("config", "set", "language", "zh")
    owner.put(Task(title="预算初稿"), Task(title="预算终稿"))
    pressed = button(message("common.undo"), command, **arguments)
    text = renderer(owner.desk).text(press(owner.desk, pressed, origin="chat", key="k").message)
    assert said in text and not re.search("[A-Za-z]{2}", text), text


def test_each_wording_stands_for_a_real_error():
    for file, errors in entry("refusals").items():
        for name in errors if file != "invalid" else ():
            assert "hint" in entry(f"{file}.{name}")
