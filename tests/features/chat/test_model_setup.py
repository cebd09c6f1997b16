import io
import json
from dataclasses import replace

import pytest

from pea.core.records import Task
from pea.features.chat.model_turn import take_turn
from pea.features.llm import is_configured
from pea.features.llm.settings import PRESETS
from testkit.standins.model_server import ModelServer, calls, fails, offered, says, together

KEY = "key-for-this-test"


ADDS = [calls("task_add", title="Report"), calls("task_add", title="Paper")]


def capable(request):
    return says("Done.") if request["messages"][-1]["role"] == "tool" else together(*ADDS)


@pytest.fixture
def server():
    with ModelServer(capable) as started:
        yield started


@pytest.fixture
def typed(monkeypatch):
    return lambda text: monkeypatch.setattr("sys.stdin", io.StringIO(text))


def test_a_tested_endpoint_is_kept_and_its_key_is_shown_nowhere(owner, server, typed):
    typed(f" {KEY}\n")
    shown = owner.text("setup", "model", "deepseek", "--base-url", f"{server.url}/chat/completions")
    assert "deepseek-flash works" in shown
    assert owner("setup", "model")["base_url"] == server.url
    assert set(server.keys) == {f"Bearer {KEY}"}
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
    with ModelServer(capable) as second:
        owner("setup", "model", "--base-url", second.url, "--name", "m")
        owner("setup", "model")
    assert set(second.keys) == {"Bearer none"}


def test_a_key_does_not_follow_an_address_that_was_changed_as_a_setting(owner, server, typed):
    typed(KEY)
    owner("setup", "model", "--base-url", server.url, "--name", "m")
    with ModelServer(says("Hello."), capable) as second:
        owner("config", "set", "model.base_url", second.url)
        take_turn(owner.desk, "Hello")
        owner("setup", "model")
    assert set(second.keys) == {"Bearer none"}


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


@pytest.mark.parametrize("provider", PRESETS)
def test_each_preset_is_tried_on_a_whole_turn_in_a_form_that_it_takes(
    owner, server, typed, provider
):
    owner("task", "add", "My own secret plan")
    server.context_length = 32_768
    typed(KEY)
    owner("setup", "model", provider, "--base-url", server.url)
    for request in server.requests:
        roles = [each["role"] for each in request["messages"]]
        assert roles[0] in ("system", "developer") and {"system", "developer"}.isdisjoint(roles[1:])
        assert request["tool_choice"] == "auto" or provider == "openai"
        assert request.get("enable_thinking") is (False if provider == "qwen" else None)
    assert len(server.requests) == 2 and "task_add" in offered(server.requests[-1])
    assert "secret plan" not in server.sent() and len(owner.rows(Task)) == 1


@pytest.mark.parametrize("says_so", [True, False])
@pytest.mark.parametrize(("context", "fits"), [(2048, False), (8192, True)])
def test_an_ollama_that_would_cut_a_request_is_refused(owner, server, says_so, context, fits):
    server.context_length = context if says_so else None
    server.script(lambda r: replace(capable(r), tokens=min(context, len(json.dumps(r)) // 4)))
    shown = owner.text("setup", "model", "ollama", "--base-url", server.url, "--json")
    assert is_configured(owner.desk) == fits
    assert ("OLLAMA_CONTEXT_LENGTH=8192" in shown) != fits


def test_ollamas_usual_context_leaves_no_room_to_work_in(owner, server):
    server.context_length = 4096
    assert (
        owner.error("setup", "model", "ollama", "--base-url", server.url)["code"] == "model_context"
    )


def test_a_model_that_makes_one_call_at_a_time_is_asked_until_it_is_done(owner, server, typed):
    typed(KEY)
    server.script(*ADDS)
    owner("setup", "model", "--base-url", server.url, "--name", "m")
    server.script(*ADDS, says("Done."))
    take_turn(owner.desk, "Both")
    assert [task.title for task in owner.rows(Task)] == ["Report", "Paper"]


def test_the_doctor_tries_the_model(owner, server):
    server.configure(owner)
    assert "✓ Model scripted" in owner.text("doctor")
    server.script(fails(402))
    assert "✗ Model scripted: The account at the model's service has no credit" in owner.text(
        "doctor"
    )
