import json

import pytest

from pea.features.feishu.bot.message_text import words_of


@pytest.mark.parametrize(
    ("arrived", "typed"),
    [
        ("[bob@example.com](mailto:bob@example.com) is a VIP", "bob@example.com is a VIP"),
        ("给[Bob@example.com](mailto:bob@example.com)发邮件", "给Bob@example.com发邮件"),
        ("see [example.com/a](http://example.com/a/)", "see example.com/a"),
        ("[https://e.org/A_(b)](https://e.org/A_(b)) (soon)", "https://e.org/A_(b) (soon)"),
        ("[https://e.org/预算](https://e.org/%E9%A2%84%E7%AE%97)", "https://e.org/预算"),
        ("read [Q3 plan](https://e.org/q3)", "read Q3 plan https://e.org/q3"),
        ("[draft](v2) is ready", "[draft](v2) is ready"),
    ],
)
def test_an_address_is_read_as_it_was_typed(arrived, typed):
    assert words_of("text", json.dumps({"text": arrived})) == typed


def test_an_address_in_rich_text_is_read_once():
    link = {"tag": "a", "text": "bob@example.com", "href": "mailto:bob@example.com"}
    assert words_of("post", json.dumps({"content": [[link]]})) == "bob@example.com"
