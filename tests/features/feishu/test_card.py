from datetime import time
from zoneinfo import ZoneInfo

import pytest

from pea.core.messages import Call, button, joined, message
from pea.features.feishu.channel.card import card, chosen, inert
from pea.render.text import renderer_for
from testkit.standins.feishu import cards
from testkit.standins.feishu.wire import Refusal

ENGLISH = renderer_for("en", ZoneInfo("UTC"))


def words(text, **values):
    return message("common.verbatim", text=text, **values)


def drawn(told):
    made = card(ENGLISH, told, "c1")
    cards.validate(made)
    return made


def on_screen(made):
    return [each for each in made["body"]["elements"] if each["tag"] != "collapsible_panel"]


def test_the_owners_text_stays_text():
    text = "<at id=all></at> **x** ![a](b) <at id=nobody>"
    made = drawn(words(f"{text}\n{text}").offering(button(words(text), "undo")))
    assert cards.words(made).split("\n") == [text] * 3
    assert not cards.tagged(made, "markdown")
    assert "<at" not in made["config"]["summary"]["content"]
    assert (
        inert('<at user_id="all"></at> [a](b) 1 < 2') == '＜at user_id="all">＜/at> [a]（b) 1 < 2'
    )


def test_a_long_message_shows_its_start_and_three_buttons_and_folds_the_rest():
    lines = [f"line {number}" for number in range(40)]
    offered = [button(words(f"b{number}"), "undo") for number in range(7)]
    made = drawn(words("\n".join(lines)).offering(*offered))
    assert made["header"]["title"]["content"] == "line 0"
    assert cards.words(on_screen(made)).split("\n") == [*lines[1:15], "b0", "b1", "b2"]
    assert {*lines, "b6"} <= set(cards.words(made).split("\n"))


def test_nothing_of_a_text_to_be_approved_is_folded_away():
    made = drawn(words("\n".join("x" * 40)).offering(button(words("Send"), "approve")))
    assert on_screen(made) == made["body"]["elements"]


def test_a_chart_inside_a_joined_message_is_drawn():
    points = [{"label": "Report", "series": words("Planned"), "value": 3}]
    made = drawn(joined([words("Week"), words("Hours", chart={"type": "bar", "points": points})]))
    (chart,) = cards.tagged(made, "chart")
    assert chart["chart_spec"]["data"]["values"] == [
        {"label": "Report", "series": "Planned", "value": 3}
    ]


def test_each_control_comes_back_as_a_call():
    shared = {"label": words("Every"), "command": "heartbeat set", "field": "interval"}
    controls = [
        shared | {"kind": "menu", "value": "30m", "options": [{"label": "½ h", "value": "30m"}]},
        shared | {"kind": "input", "value": None},
        shared | {"kind": "time", "value": time(7, 30)},
    ]
    told = words("Settings", controls=controls)
    nodes = cards.tagged(drawn(told), "select_static", "input", "picker_time")
    picks = [{"option": "30m"}, {"input_value": " 45 min "}, {"option": "08:15 +0800"}]
    for node, pick, value in zip(nodes, picks, ["30m", "45 min", "08:15"], strict=True):
        action = {"value": node["behaviors"][0]["value"], **pick}
        assert chosen(ENGLISH, told, action).calls == (Call("heartbeat set", {"interval": value}),)
    assert chosen(ENGLISH, told, {"value": {"button": 0}}) is None


@pytest.mark.parametrize("node", [{"tag": "action"}, {"tag": "hr", "colour": "red"}])
def test_the_stand_in_rejects_what_feishu_rejects(node):
    with pytest.raises(Refusal):
        cards.validate({"schema": "2.0", "body": {"elements": [node]}})
