from dataclasses import replace

import pytest
from pydantic import BaseModel

from pea.core.errors import PeaError
from pea.features.llm import ask, is_configured
from pea.features.llm.settings import PRESETS
from pea.render.text import renderer
from testkit.standins.model_server import ModelServer, Reply, answers, fails, offered, says, slowly


class Colour(BaseModel):
    name: str
    level: int


GOOD = answers(name="red", level=2)


def ask_colour(owner):
    return ask(owner.desk, "Name a colour.", "Which?", Colour)


def failure(owner):
    with pytest.raises(PeaError) as raised:
        ask_colour(owner)
    assert renderer(owner.desk).body(raised.value.message) and renderer(owner.desk).hint(
        raised.value
    )
    return raised.value.code


@pytest.mark.parametrize("provider", ["custom", *PRESETS])
def test_a_typed_answer_is_counted_and_offered_no_tools(owner, provider):
    with ModelServer(GOOD) as server:
        server.configure(owner, provider=provider)
        assert ask_colour(owner) == Colour(name="red", level=2)
    assert offered(server.requests[0]) == ["final_result"]
    assert (owner.desk.counted("model_calls"), owner.desk.counted("model_tokens")) == (1, 100)


def test_with_no_model_the_error_says_so(owner):
    assert not is_configured(owner.desk)
    assert failure(owner) == "model_missing"


def test_a_wrong_answer_gets_another_try(owner):
    with ModelServer(answers(name="red", level="high"), GOOD) as server:
        server.configure(owner)
        assert ask_colour(owner).level == 2


@pytest.mark.parametrize(
    ("reply", "code"),
    [
        (fails(401), "model_key"),
        (fails(402), "model_credit"),
        (fails(429, code="insufficient_quota"), "model_credit"),
        (fails(400, code="Arrearage"), "model_credit"),
        (fails(404, code="model_not_found"), "model_name"),
        (fails(404, message='model "qwen3" not found, try pulling it first'), "model_name"),
        (fails(400, message="Model Not Exist"), "model_name"),
        (fails(400, code="context_length_exceeded"), "model_context"),
        (fails(400, message="Range of input length should be [1, 30720]"), "model_context"),
        (fails(429, message="Request too large: rate limit on tokens"), "model_unreachable"),
        (fails(404), "model_refused"),
        (fails(429), "model_unreachable"),
        (fails(500), "model_unreachable"),
        (says("Red, I think."), "model_output"),
        (answers(colour="red"), "model_output"),
        (Reply(raw=b"<html>Sign in</html>"), "model_unreachable"),
        (Reply(raw=b'{"choices": []}'), "model_output"),
    ],
)
def test_each_failure_has_its_own_remedy(owner, reply, code):
    with ModelServer(reply) as server:
        server.configure(owner)
        assert failure(owner) == code


def test_a_slow_model_and_a_dead_one_are_given_up(owner):
    with ModelServer(slowly(GOOD, 30)) as server:
        server.configure(owner, timeout_seconds=0.2)
        assert failure(owner) == "model_timeout"
        server.configure(owner)
    assert failure(owner) == "model_unreachable"


@pytest.mark.parametrize("tokens", [100, None])
def test_the_daily_cap_holds_until_tomorrow_even_with_no_usage_reported(owner, tokens):
    with ModelServer(replace(GOOD, tokens=tokens)) as server:
        server.configure(owner, daily_tokens=50)
        ask_colour(owner)
        assert failure(owner) == "model_budget"
        assert len(server.requests) == 1
        assert ask_colour(owner.at("2027-01-13T00:01")).name == "red"


def test_another_programs_key_is_never_sent(owner, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "not-ours")
    with ModelServer(GOOD) as server:
        server.configure(owner)
        ask_colour(owner)
        owner.desk.secrets.set("model_api_key", "ours")
        ask_colour(owner)
    assert server.keys == ["Bearer none", "Bearer ours"]
