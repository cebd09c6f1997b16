import io

import pytest

from pea.adapters.model import is_configured
from pea.assistant.model_turn import take_turn
from tests.standins.model_server import ModelServer, answers, fails, says

KEY = "key-for-this-test"


@pytest.fixture
def server():
    with ModelServer(answers(ready=True)) as started:
        yield started


@pytest.fixture
def typed(monkeypatch):
    return lambda text: monkeypatch.setattr("sys.stdin", io.StringIO(text))


def test_a_tested_endpoint_is_kept_and_its_key_is_shown_nowhere(owner, server, typed):
    typed(f" {KEY}\n")
    shown = owner.text("setup", "model", "deepseek", "--base-url", f"{server.url}/chat/completions")
    assert "deepseek-flash works" in shown
    assert owner("setup", "model")["base_url"] == server.url
    assert server.keys == [f"Bearer {KEY}"] * 2
    assert KEY not in shown + owner.text("config", "show") + owner.text("export")
    owner("setup", "model", "--off")
    assert not is_configured(owner.desk)
    assert owner.desk.secrets.get("model_api_key") is None


@pytest.mark.parametrize(
    ("reply", "code"), [(fails(401), "model_key"), (says("I call no tools."), "model_output")]
)
def test_a_failed_test_keeps_nothing(owner, server, typed, reply, code):
    server.script(reply)
    typed(KEY)
    assert owner.error("setup", "model", "--base-url", server.url, "--name", "m")["code"] == code
    assert not is_configured(owner.desk)
    assert owner.desk.secrets.get("model_api_key") is None


def test_one_endpoints_key_never_goes_to_the_next(owner, server, typed):
    typed(KEY)
    owner("setup", "model", "--base-url", server.url, "--name", "m")
    with ModelServer(answers(ready=True)) as second:
        owner("setup", "model", "--base-url", second.url, "--name", "m")
        owner("setup", "model")
    assert second.keys == ["Bearer none"] * 2


def test_a_key_does_not_follow_an_address_that_was_changed_as_a_setting(owner, server, typed):
    typed(KEY)
    owner("setup", "model", "--base-url", server.url, "--name", "m")
    with ModelServer(says("Hello."), answers(ready=True)) as second:
        owner("config", "set", "model.base_url", second.url)
        take_turn(owner.desk, "Hello")
        owner("setup", "model")
    assert second.keys == ["Bearer none"] * 2


def test_what_is_missing_is_named_before_any_request(owner, server, typed, monkeypatch):
    typed("")
    assert owner.error("setup", "model")["code"] == "which_model"
    assert owner.error("setup", "model", "qwen", "--base-url", server.url)["code"] == "key_needed"
    assert owner.error("setup", "model", "ollama", "--base-url", "no url")["code"] == "bad_value"
    monkeypatch.setenv("CLAUDECODE", "1")
    assert (
        owner.error("setup", "model", "ollama", "--base-url", server.url)["code"] == "needs_owner"
    )
    assert server.requests == []
