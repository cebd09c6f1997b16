import pytest

from pea.features.feishu.bot import incoming
from pea.features.feishu.bot.answering import Answering
from testkit.standins.model_server import ModelServer, says

UNREAD = "blorp the wibble zig"


@pytest.fixture
def seen_by_then(owner, feishu):
    """What the owner had been shown when each request reached the model."""
    seen = []

    def reply(_):
        seen.append(([kind for _, kind in feishu.messages.reactions], feishu.messages.texts[-1:]))
        return says("Hello.")

    with ModelServer(reply) as server:
        server.configure(owner)
        yield seen


def write(owner, feishu, text):
    incoming.from_history(owner.desk, feishu.messages.write(text))
    Answering(owner.desk).step()


def test_only_a_message_for_the_model_gets_a_reaction_and_first(owner, feishu, seen_by_then):
    write(owner, feishu, "todo buy milk")
    write(owner, feishu, UNREAD)
    assert [reactions for reactions, _ in seen_by_then] == [["OnIt"]]


def test_an_app_that_may_not_react_says_so_in_words(owner, feishu, seen_by_then):
    feishu.auth.scopes.remove("im:message.reactions:write_only")
    write(owner, feishu, UNREAD)
    before = owner.desk.counted("feishu_calls")
    write(owner, feishu, UNREAD)
    assert seen_by_then == [([], ["On it…"])] * 2
    assert owner.desk.counted("feishu_calls") - before == 2


def test_the_reserve_for_replies_is_not_spent_on_it(owner, feishu, seen_by_then):
    owner.desk.count("feishu_calls", owner("config", "show")["feishu"]["monthly_calls"] - 5)
    write(owner, feishu, UNREAD)
    assert feishu.messages.reactions == [] and "Hello." in feishu.messages.texts[-1]
