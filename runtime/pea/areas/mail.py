from pea.engine.feature import Feature, Job
from pea.store.desk import Desk

_DOMAIN = "pea.features.mail"
_WIRING = "pea.features.mail"


def _poll_is_due(desk: Desk) -> bool:
    sql = "SELECT 1 FROM mailboxes WHERE next_poll_at <= ?"
    return bool(desk.db.value(sql, desk.now))


def _verdict_is_due(desk: Desk) -> bool:
    sql = "SELECT 1 FROM mails WHERE state = 'waiting' AND judge_at <= ?"
    return bool(desk.db.value(sql, desk.now))


def _send_is_unfinished(desk: Desk) -> bool:
    return bool(desk.db.value("SELECT 1 FROM drafts WHERE state IN ('approved', 'sending')"))


FEATURE = Feature(
    operations={
        "approve": "pea.features.approvals.commands:Approve",
        "reject": "pea.features.approvals.commands:Reject",
        "config propose": "pea.features.settings.commands:ProposeConfig",
        "people add": "pea.features.people.commands:AddPerson",
        "people list": "pea.features.people.commands:ListPeople",
        "people rule": "pea.features.people.commands:RuleOnSender",
        "mail add": f"{_WIRING}.accounts:AddMailbox",
        "mail boxes": f"{_WIRING}.accounts:ListMailboxes",
        "mail remove": f"{_WIRING}.accounts:RemoveMailbox",
        "mail poll": f"{_WIRING}.accounts:PollMail",
        "mail read": f"{_WIRING}.files:ReadMail",
        "mail import": f"{_WIRING}.files:ImportMail",
        "mail send": f"{_WIRING}.sending:RequestSend",
        "mail list": f"{_DOMAIN}.views:ListMail",
        "mail show": f"{_DOMAIN}.views:ShowMail",
        "mail waiting": f"{_DOMAIN}.views:ListWaiting",
        "mail drafts": f"{_DOMAIN}.views:ListDrafts",
        "mail verdict": f"{_DOMAIN}.verdicts:GiveVerdict",
        "mail reply": f"{_DOMAIN}.drafts:DraftReply",
        "mail chase": f"{_DOMAIN}.drafts:DraftChaser",
        "mail accept": f"{_DOMAIN}.proposals:AcceptProposal",
        "mail done": f"{_DOMAIN}.proposals:MarkDone",
        "mail await": f"{_DOMAIN}.follow_ups:KeepWaiting",
        "mail settle": f"{_DOMAIN}.outgoing:SettleSend",
    },
    sections={"email-risk": "pea.core.mail_rules:EmailRisk"},
    health=[f"{_WIRING}.accounts:checks"],
    jobs=(
        Job("mail_sends", f"{_WIRING}.sending:report_interrupted", _send_is_unfinished, 40),
        Job("mail", f"{_WIRING}.polling:poll_due", _poll_is_due, 60, slow=True),
        Job("mail_triage", f"{_WIRING}.model_triage:judge_waiting", _verdict_is_due, 61, slow=True),
        Job("nightly_mail", f"{_WIRING}.upkeep:nightly", lambda _: False),
        Job("restored_mail", f"{_WIRING}.upkeep:restored", lambda _: False),
    ),
)
