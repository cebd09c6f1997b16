import pytest

from evals import mail_triage
from pea.features.mail.keywords import amounts, normal
from pea.features.mail.quotes import set_apart
from pea.features.mail.records import Mail
from testkit.letters import DMARC_PASS, arrive, letter, read


def test_rules_alone_meet_their_goals_on_the_triage_set(owner):
    groups = mail_triage.measure(owner)
    for never in ("fake-urgent at P0", "P0 or P1 settled as noise", "L3 settled lower"):
        assert groups[never] == []
    count = {name: len(subjects) for name, subjects in groups.items()}
    assert count["L3 found"] >= 0.7 * (count["L3 found"] + count["L3 missed"])
    assert count["others at L3"] <= 0.2 * (count["others at L3"] + count["others below L3"])
    assert count["P3 settled as noise"] > count["P3 left open"]


@pytest.mark.parametrize(
    ("body", "is_l3"),
    [
        ("The contract is filed and the invoice is settled. Nothing needed from you.", False),
        ("86万回款已入账，仅供知悉。", False),
        ("No action needed: the contract renews unless you object.", True),
        ("No need to reply. Please wire the deposit to the new bank account.", True),
        ("仅供知悉。合同你看行吗？", True),
    ],
)
def test_a_mail_that_wants_nothing_and_asks_nothing_is_no_risk(owner, body, is_l3):
    got = read(owner, letter("Update", body))
    assert (got["risk"] == "L3") == is_l3
    assert got["priority"] == "P2"


@pytest.mark.parametrize(
    ("body", "is_l3"),
    [
        ("The lawyers are bringing cake. Lemon or chocolate?", False),
        ("Our lawyers have written. Thoughts?", True),
        ("The contract is attached. Could you look at it?", True),
        ("Which room is the contract workshop in?", False),
        ("Could you sign the workshop contract?", True),
        ("Can you pay the hotel invoice?", True),
        ("The venue is $40,000. Confirm and I will book the room.", True),
        ("What is the password for the dashboard?", True),
        ("I have decided to resign. Are you free for coffee?", True),
        ("薪酬沟通会的合影，您要哪张？", False),
        ("对方报价八十万，我们接不接？", True),
        ("尾款上周已结清，单据已归档。", False),
        ("尾款已结清。新合同可以发给他们吗？", True),
    ],
)
def test_a_matter_counts_only_where_the_answer_would_be_about_it(owner, body, is_l3):
    got = read(owner, letter("Hello", body))
    assert (got["risk"] == "L3", got["priority"], got["decided_by"]) == (is_l3, "P2", "none")


BULK = {"List_Unsubscribe": "<mailto:leave@example.net>"}
LIST = {"List_Id": "<team.example.net>", "List_Post": "<mailto:team@example.net>"}
ROBOT = {"sender": "no-reply@example.net"}


@pytest.mark.parametrize(
    ("headers", "body", "is_l3"),
    [
        (BULK, "A $3 billion merger, and five contract clauses. Confirm your seat.", False),
        (BULK, "Your contract ends in May. Please sign the renewal.", True),
        (LIST, "Tracking vendor contracts saved us $20,000 last year.", False),
        (LIST, "Can you approve the $20,000 vendor contract?", True),
        (ROBOT, "电子发票已开具。系统邮件，请勿回复。", False),
        (ROBOT, "Please review and sign the supplier agreement.", True),
    ],
)
def test_a_mailing_or_a_machine_is_a_risk_only_when_it_asks(owner, headers, body, is_l3):
    assert (read(owner, letter("Update", body, **headers))["risk"] == "L3") == is_l3


PROVEN = {"Authentication_Results": DMARC_PASS}


@pytest.mark.parametrize(
    ("headers", "priority"),
    [
        (PROVEN, "P0"),
        ({}, "P1"),
        ({"Authentication_Results": DMARC_PASS.replace("mx.test", "mx.other")}, "P1"),
        ({"Authentication_Results": DMARC_PASS.replace("example.com", "example.net")}, "P1"),
        (
            {"Authentication_Results": "mx.test; spf=pass (;dmarc=pass header.from=example.com )"},
            "P1",
        ),
        (PROVEN | {"Reply_To": "other@example.com"}, "P1"),
        (PROVEN | {"sender": '"lina@example.com" <other@example.com>'}, "P1"),
    ],
)
def test_only_a_trusted_dmarc_pass_lets_standing_make_p0(owner, headers, priority):
    owner("config", "set", "email-risk.trusted_auth_servers", "mx.test")
    owner("people", "add", "lina@example.com", "--vip")
    assert read(owner, letter("Production is down", **headers))["priority"] == priority


def test_only_the_topmost_result_counts_and_a_failure_voids_a_vip(owner):
    owner("people", "add", "lina@example.com", "--vip")
    assert read(owner, letter())["priority"] == "P1"
    verdict = read(owner, b"Authentication-Results: mx.test; dmarc=fail\r\n" + letter(**PROVEN))
    assert verdict["priority"] == "P2" and "in doubt" in verdict["reason"]


def test_own_mail_is_settled_unless_it_is_forged(owner):
    owner("config", "set", "owner_addresses", "Me@example.org")
    assert read(owner, letter(sender="me@example.org"))["decided_by"] == "rules"
    forged = letter(sender="me@example.org", Authentication_Results="mx.test; dmarc=fail")
    assert read(owner, forged)["decided_by"] == "none"


@pytest.mark.parametrize(
    "text", ["ＣＯＮＴＲＡＣＴ", "con\u200btract", "Hi\n-- \nSign the NDA", "这份contract呢"]
)
def test_a_stake_is_found_however_it_is_written(owner, text):
    assert read(owner, letter("Hello", text))["risk"] == "L3"


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("¥1.2M", 1.2e6),
        ("120万元", 1.2e6),
        ("$4,310.00", 4310),
        ("9.400,50 €", 9400.5),
        ("40 元", 40),
    ],
)
def test_sums_are_read(text, value):
    assert list(amounts(normal(text)).values()) == [value]


@pytest.mark.parametrize(
    "quote",
    [
        "---- 回复的原邮件 ----\n| 发件人 | 李娜 |\n旧的",
        "------------------\u00a0原始邮件\u00a0------------------\n旧的",
        "发件人：李娜\n发送时间：2027年1月11日\n收件人：我\n\n旧的",
        "在 2027-01-11 10:00，李娜 写道：\n旧的",
        "李娜 <a@example.com> 于2027年1月11日周一 10:00写道：\n> 旧的",
        "On 11 Jan 2027, Lina\n<a@example.com> wrote:\n\n> 旧的",
        "________________________________\nFrom: Lina\nSent: Monday\n\n旧的",
    ],
)
def test_quotes_and_signatures_are_set_apart(quote):
    parts = set_apart(f"新的\n\n发自我的iPhone\n\n{quote}")
    assert (parts.text, parts.signature) == ("新的", "发自我的iPhone")
    assert "旧的" in parts.quoted


def test_new_text_below_a_quote_is_kept():
    assert set_apart("On 11 Jan, Lina wrote:\n> Lunch?\n\nYes.").text == "Yes."


@pytest.mark.parametrize("sender", ["no-reply@shop.test", "security@shop.test"])
@pytest.mark.parametrize(
    ("subject", "body", "code"),
    [
        ("Welcome", "Your Acme code is {}", "482913"),
        ("{} is your Acme code", "Use {} to go on.", "482913"),
        ("Welcome", "Code: {}\nIt lasts five minutes.", "482913"),
        ("Verify your email", "Enter {} on the page.", "482913"),
        ("Welcome", "Your verification code is {}.", "a7k2p9"),
        ("Welcome", "Your verification code:\n\n{}", "4 8 2 9 1 3"),
        ("Acme confirmation code: {}", "It is below.\n{}\nThanks", "QWE-RTY"),
        ("Your login code is {}", "Paste this:\n{}", "abcd-efgh-ijk-lmno"),
        ("欢迎", "您的验证码是：{}，5分钟内有效", "ab3d9x"),
        ("Welcome", "Here is your magic link: https://shop.test/in?t={}", "abcdef"),
    ],
)
def test_a_code_is_not_kept_whatever_its_shape(owner, sender, subject, body, code):
    arrive(owner, letter(subject.format(code), body.format(code), sender))
    (mail,) = owner.rows(Mail)
    assert code not in mail.subject + mail.text + mail.quoted


@pytest.mark.parametrize(
    ("sender", "body", "kept"),
    [
        ("wu@example.net", "I read your code from 2024. Shall we talk?", "Shall we talk?"),
        ("no-reply@shop.test", "Your pickup code is 482913. It is in locker B.", "locker B"),
        ("no-reply@shop.test", "Verify your email in 2027, or your domain lapses.", "lapses"),
        ("alerts@shop.test", "The export stopped with error code 5003.", "5003"),
    ],
)
def test_another_kind_of_code_is_not_noise(owner, sender, body, kept):
    arrive(owner, letter("Hello", body, sender))
    (mail,) = owner.rows(Mail)
    assert mail.state == "open" and kept in mail.text


CHAT = "The move went well and everybody likes the new building by the river. " * 15
NEWS = "A maker of chips faces a lawsuit, and its rival raised $40 million for a merger. " * 25
LIST = {"List_Id": "<dev.example.net>", "List_Post": "<mailto:dev@example.net>"}
ON_THE_LIST = LIST | {"To": "dev@example.net", "In_Reply_To": "<1@example.net>"}
BULK = {"List_Unsubscribe": "<mailto:leave@example.net>"}
QUOTE = "\n\nOn 11 Jan, Ed wrote:\n> The contract is attached."


@pytest.mark.parametrize(
    ("subject", "body", "headers", "outcome"),
    [
        ("Hello", f"{CHAT} My brother is a lawyer now. {CHAT}", {}, "unsorted"),
        ("Hello", f"{CHAT} Could you sign the contract? {CHAT}", {}, "L3"),
        ("Re: Monday", f"Thanks, got it.{QUOTE}", {}, "unsorted"),
        ("Re: Monday", f"Are you fine with this?{QUOTE}", {}, "L3"),
        ("Re: login", "Can you reset the password? The server is down.", ON_THE_LIST, "unsorted"),
        ("Re: tools", "Please approve the invoice.", ON_THE_LIST, "L3"),
        ("Re: login", "What is the password?", ON_THE_LIST | {"Cc": "me@example.org"}, "L3"),
        ("Monday's headlines", NEWS, BULK, "filed"),
        ("Monday's headlines", f"{NEWS}\nTo unsubscribe, click here.", {}, "filed"),
        ("Your invoice", f"$9,000 is due on Friday. {NEWS}", BULK, "L3"),
        ("Gate closes at 9", CHAT * 2, BULK | {"sender": "no-reply@air.test"}, "unsorted"),
        ("Gate closes at 9", "Enjoy a special offer at duty free.", BULK, "unsorted"),
    ],
    ids=range(12),
)
def test_structure_comes_before_words(owner, subject, body, headers, outcome):
    owner("config", "set", "owner_addresses", "me@example.org")
    got = read(owner, letter(subject, body, **headers))
    quiet = {("rules", "P3"): "filed", ("none", "P2"): "unsorted"}
    assert outcome == (
        got["risk"] if got["risk"] == "L3" else quiet[got["decided_by"], got["priority"]]
    )


@pytest.mark.parametrize(
    ("folded", "priority"),
    [
        ("dmarc=pass header.from=exam\r\n\t ple.com", "P0"),
        ("dma\r\n\t rc=pass\r\n header.from=example.com\r\n policy.dmarc=none", "P0"),
        ("dmarc=pass header.from=example.com\r\n\t .cn", "P1"),
    ],
)
def test_a_result_may_be_folded_anywhere(owner, folded, priority):
    owner("people", "add", "lina@example.com", "--vip")
    header = f"Authentication-Results: mx.qq.com; {folded}\r\n".encode()
    assert read(owner, header + letter("Production is down"))["priority"] == priority
