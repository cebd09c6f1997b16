from pea.engine.feature import Feature, Job
from pea.store.desk import Desk


def _poll_is_due(desk: Desk) -> bool:
    return bool(desk.db.value("SELECT 1 FROM mailboxes WHERE next_poll_at <= ?", desk.now))


def _verdict_is_due(desk: Desk) -> bool:
    sql = "SELECT 1 FROM mails WHERE state = 'waiting' AND judge_at <= ?"
    return bool(desk.db.value(sql, desk.now))


def _send_is_unfinished(desk: Desk) -> bool:
    return bool(desk.db.value("SELECT 1 FROM drafts WHERE state IN ('approved', 'sending')"))


FEATURE = Feature(
    operations={
        "people rule": "sender_rulings:RuleOnSender",
        "mail add": "accounts:AddMailbox",
        "mail boxes": "accounts:ListMailboxes",
        "mail remove": "accounts:RemoveMailbox",
        "mail poll": "accounts:PollMail",
        "mail read": "files:ReadMail",
        "mail import": "files:ImportMail",
        "mail send": "sending:RequestSend",
        "mail list": "views:ListMail",
        "mail show": "views:ShowMail",
        "mail waiting": "views:ListWaiting",
        "mail drafts": "views:ListDrafts",
        "mail verdict": "verdicts:GiveVerdict",
        "mail reply": "drafts:DraftReply",
        "mail write": "writing:WriteMail",
        "mail chase": "drafts:DraftChaser",
        "mail accept": "proposals:AcceptProposal",
        "mail done": "proposals:MarkDone",
        "mail await": "follow_ups:KeepWaiting",
        "mail settle": "outgoing:SettleSend",
    },
    sections={"email-risk": "triage:EmailRisk"},
    message_rules=["inbox_rules", "writing_rules"],
    jobs=[
        Job("mail_sends", "sending:report_interrupted", _send_is_unfinished, 40),
        Job("mail", "polling:poll_due", _poll_is_due, 60, slow=True),
        Job("mail_triage", "model_triage:judge_waiting", _verdict_is_due, 61, slow=True),
    ],
    guarded_settings=["email-risk", "priority.mail"],
    approvals={"mail": "sending:send_approved"},
    reverts={"mail": "upkeep:revert"},
    nightly={"nightly_mail": "upkeep:nightly"},
    health="accounts:checks",
    connections="health:connections",
    correspondents="senders:written_to",
    after_restore="upkeep:restored",
    after_clock_jump="upkeep:end_waits",
)
