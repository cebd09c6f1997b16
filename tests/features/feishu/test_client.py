import pytest

from pea.features.feishu.api.client import Feishu
from pea.features.feishu.api.errors import FeishuError


def bot(owner, **options):
    return Feishu(owner.desk, **options).call("GET", "/bot/v3/info")["bot"]["open_id"]


def failure(owner, **options):
    with pytest.raises(FeishuError) as raised:
        bot(owner, **options)
    return raised.value


@pytest.mark.parametrize("fault", ["429", "500", "html", "portal", "empty", "dropped", "lost"])
def test_a_passing_fault_is_tried_again_and_each_try_is_counted(owner, feishu, fault):
    feishu.fail(fault, times=2)
    assert bot(owner) == "ou_bot"
    assert owner.desk.counted("feishu_calls") == feishu.counted == 3


def test_a_sign_in_page_with_status_200_is_no_success(owner, feishu):
    feishu.fail("portal", times=3)
    assert failure(owner).code == "unreachable"


@pytest.mark.parametrize("status", [200, 400, 401])
def test_a_refused_token_is_replaced(owner, feishu, status):
    feishu.switches.token_error_status = status
    bot(owner)
    feishu.auth.expire_tokens()
    assert bot(owner) == "ou_bot"


def test_a_spent_quota_is_not_tried_again(owner, feishu):
    feishu.quota = 0
    assert failure(owner).code == "quota_spent"
    assert feishu.counted == 1


def test_a_wrong_secret_is_named_and_not_shown(owner, feishu):
    bot(owner)
    owner.desk.secrets.set("feishu_app_secret", "wrong-secret")
    error = failure(owner)
    assert error.code == "bad_credentials"
    assert "wrong-secret" not in repr(error)


def test_only_messages_may_use_the_reserve(owner, feishu):
    owner.desk.count("feishu_calls", 9_000)
    assert failure(owner).code == "budget_kept"
    assert feishu.counted == 0
    assert bot(owner, essential=True) == "ou_bot"


def test_a_call_that_never_left_is_known_not_to_have_happened(owner, feishu):
    bot(owner)
    feishu.__exit__()
    assert not failure(owner).may_have_happened
    assert owner.desk.counted("feishu_calls") == 1


def test_the_secret_is_never_sent_in_the_clear_to_another_host(owner):
    assert owner.error("config", "set", "feishu.domain", "http://feishu.example")["code"] == (
        "bad_setting"
    )
