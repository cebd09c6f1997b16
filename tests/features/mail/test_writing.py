from email import message_from_bytes, policy

import pytest

from pea.core.records import Task
from pea.core.speaker import speaking_from
from pea.features.chat.conversation import hear
from pea.features.mail.records import Draft
from pea.render.text import renderer
from testkit.letters import arrive, letter


@pytest.fixture
def owner(owner):
    """On a Tuesday in the past, since a server's own clock dates what arrives."""
    return owner.at("2025-01-14T10:00")


def review(owner, draft):
    with speaking_from("chat"):
        return owner.text("mail", "send", draft)


def approving(owner):
    newest = owner.desk.db.value("SELECT id FROM approvals ORDER BY rowid DESC")
    return "approve", "--approval", newest


def test_a_reply_to_all_shows_its_copies_and_goes_to_all_or_none(owner, box, smtp, monkeypatch):
    box.receive(letter(To=f"{box.address}, Tom <tom@example.com>", Cc="wu@example.com"))
    owner("mail", "poll")
    draft = owner("mail", "reply", "Yes.", "--mail", "lina", "--all")["draft"]
    assert "To: lina@example.com\nCc: tom@example.com, wu@example.com\n" in review(owner, draft)
    with speaking_from("chat"):
        smtp.refused.add("wu@example.com")
        assert "wu@example.com" in owner.error(*approving(owner))["message"] and not smtp.received
        smtp.refused.clear()
        review(owner, draft)
        owner(*approving(owner))
    assert smtp.received[0].rcpt_tos == ["lina@example.com", "tom@example.com", "wu@example.com"]
    assert smtp.mails[0]["Cc"] == "tom@example.com, wu@example.com"


def test_a_forward_carries_the_attachments_and_starts_the_wait(owner, box, smtp):
    mail = message_from_bytes(letter("The lease", "Reply by 2031-03-07."), policy=policy.SMTP)
    mail.add_attachment(b"%PDF\xff", maintype="application", subtype="pdf", filename="租约.pdf")
    box.receive(mail.as_bytes())
    owner("mail", "poll")
    owner("people", "add", "tom@example.com", "--name", "Tom")
    shown = review(owner, owner("mail", "write", "Tom", "--forward", "lease")["draft"])
    assert "Forwarded in full: lina@example.com: The lease\nAttached: 租约.pdf" in shown
    assert not owner.rows(Task)
    box.renumber(letter("Another", Message_ID="<other@x>"))
    with speaking_from("chat"):
        owner(*approving(owner))
    (sent,), (task,) = smtp.mails, owner.rows(Task)
    (attached,) = sent.iter_attachments()
    assert (attached.get_filename(), attached.get_content()) == ("租约.pdf", b"%PDF\xff")
    assert "Reply by" in sent.get_body().get_content()
    assert (task.kind, task.person, str(task.due)) == ("waiting", "Tom", "2031-03-07")
    box.receive(
        letter("Re: The lease", "Will do.", "tom@example.com", References=sent["Message-ID"])
    )
    owner("mail", "poll")
    assert owner.rows(Task)[0].is_open and b"application/pdf" in box.contents("Sent")[0][0]


def test_a_forward_whose_original_is_gone_sends_nothing(owner, box, smtp):
    box.receive(letter())
    owner("mail", "poll")
    review(owner, owner("mail", "write", "tom@example.com", "--forward", "slides")["draft"])
    with box.client() as client:
        client.select_folder("INBOX")
        client.delete_messages(client.search())
        client.expunge()
    with speaking_from("chat"):
        assert owner.error(*approving(owner))["code"] == "original_gone"
    assert not smtp.received and owner.rows(Draft)[0].state == "draft"


def test_a_promise_in_the_sent_folder_is_proposed_once(owner, box):
    sent = letter(
        "Figures", "Thanks. I'll send the figures by 2031-03-07.", box.address, To="t@x.org"
    )
    box.receive(sent, sent, folder="Sent")
    owner("mail", "poll")
    promised = "SELECT message FROM outbox WHERE key GLOB 'promised:*'"
    ((told,),) = owner.desk.db.run(promised).fetchall()
    assert "Send the figures" in told and not owner.rows(Task)


@pytest.mark.parametrize(
    ("words", "to", "cc", "subject", "body"),
    [
        ("回复刘总那封：同意，周四见。", "liu@x.cn", "", "Re: 年度报价", "同意，周四见。"),
        ("回复关于报价的那封邮件：好", "liu@x.cn", "", "Re: 年度报价", "好"),
        ("回复全部 刘总那封：好", "liu@x.cn", "wu@x.cn", "Re: 年度报价", "好"),
        ("reply to Lina's mail: Fine.", "lina@example.com", "", "Re: The slides", "Fine."),
        ("reply all to the mail about 报价: Fine", "liu@x.cn", "wu@x.cn", "Re: 年度报价", "Fine"),
        ("把刘总那封转给小王：你跟一下", "wang@x.cn", "", "Fwd: 年度报价", "你跟一下"),
        ("forward the slides mail to 小王", "wang@x.cn", "", "Fwd: The slides", "Please take"),
        ("给小王发邮件：三月的数字发我一下。", "wang@x.cn", "", "三月的数字发我一下", "三月的"),
        ("email tom@x.org: Hi Tom,\nAny news?", "tom@x.org", "", "Any news?", "Hi Tom,\nAny"),
    ],
)
def test_mail_is_written_from_chat(owner, box, words, to, cc, subject, body):
    owner("people", "add", "wang@x.cn", "--name", "小王")
    owner("config", "set", "owner_addresses", "me@example.org")
    arrive(owner, letter("年度报价", sender="刘建国 <liu@x.cn>", Cc="wu@x.cn"), letter())
    reply = renderer(owner.desk).text(hear(owner.desk, words, origin="chat").message)
    assert to in reply
    (draft,) = owner.rows(Draft)
    assert (draft.recipient, draft.cc, draft.subject) == (to, cc, subject)
    assert draft.body.startswith(body)


@pytest.mark.parametrize(
    "words", ["明天给小王发邮件", "别回复刘总那封：好", "email Tom about the quote"]
)
def test_words_that_dictate_nothing_make_no_draft(owner, words):
    arrive(owner, letter(sender="刘建国 <liu@x.cn>"))
    hear(owner.desk, words, origin="chat")
    assert not owner.rows(Draft)


def test_a_name_means_the_known_person_and_two_mails_are_asked_about(owner):
    owner("people", "add", "liu@x.cn", "--name", "刘总")
    real, _ = arrive(owner, letter("报价", sender="liu@x.cn"), letter(sender="刘总 <fake@x.net>"))
    assert owner("mail", "show", "刘总")["id"] == real
    arrive(owner, letter("年会", sender="liu@x.cn"))
    assert owner.error("mail", "show", "刘总")["code"] == "ambiguous_mail"
    assert owner("mail", "show", "刘总 报价")["id"] == real
    assert owner.error("mail", "write", "老赵", "你好")["code"] == "no_address"
