import os

from pea.assistant.area import Area, Job
from pea.store.desk import Desk


def settings_stamp(desk: Desk) -> str:
    return repr([desk.config.override("heartbeat"), desk.config.override("timezone")])


def _is_within(desk: Desk, quiet: dict[str, float]) -> bool:
    return quiet.get("from", 0) <= desk.now.timestamp() < quiet.get("until", 0)


def _beat_may_be_due(desk: Desk) -> bool:
    if not desk.config.override("heartbeat.enabled"):
        return False
    quiet = desk.db.state("heartbeat_quiet", {})
    return quiet.get("settings") != settings_stamp(desk) or not _is_within(desk, quiet)


def _runs_need_care(desk: Desk) -> bool:
    sql = (
        "SELECT 1 FROM runs WHERE state = 'running' UNION ALL SELECT 1 FROM runs WHERE untold "
        "UNION ALL SELECT 1 FROM runs WHERE continue_at <= ?"
    )
    return bool(desk.db.value(sql, desk.now))


def _quota_may_need_advice(desk: Desk) -> bool:
    if desk.config.override("quota.enabled") is False:
        return False
    codex = os.path.expanduser(os.environ.get("CODEX_HOME") or "~/.codex")
    has_source = (
        desk.config.override("quota.resets")
        or desk.db.state("quota_claude")
        or os.path.isdir(os.path.join(codex, "sessions"))
    )
    return bool(has_source) and not _is_within(desk, desk.db.state("quota_quiet", {}))


AREA = Area(
    operations={
        "heartbeat on": "pea.heartbeat.commands:SwitchOn",
        "heartbeat off": "pea.heartbeat.commands:SwitchOff",
        "heartbeat set": "pea.heartbeat.commands:SetInterval",
        "heartbeat daily": "pea.heartbeat.commands:SetDaily",
        "heartbeat report": "pea.heartbeat.commands:SetReport",
        "heartbeat check": "pea.heartbeat.commands:SwitchCheck",
        "heartbeat settings": "pea.heartbeat.commands:ShowSettings",
        "heartbeat watch": "pea.heartbeat.prompt:Watch",
        "heartbeat prompt show": "pea.heartbeat.prompt:ShowPrompt",
        "heartbeat prompt reset": "pea.heartbeat.prompt:ResetPrompt",
        "run queue": "pea.heartbeat.runs:QueueRun",
        "run list": "pea.heartbeat.runs:ListRuns",
        "run show": "pea.heartbeat.runs:ShowRun",
        "run workflow add": "pea.heartbeat.workflows:AddWorkflow",
        "run workflow remove": "pea.heartbeat.workflows:RemoveWorkflow",
        "quota on": "pea.heartbeat.quota_commands:StewardOn",
        "quota off": "pea.heartbeat.quota_commands:StewardOff",
        "quota reset add": "pea.heartbeat.quota_commands:AddReset",
        "quota reset use": "pea.heartbeat.quota_commands:UseReset",
        "quota resume": "pea.heartbeat.quota_commands:Continuations",
        "heartbeat run": "pea.assistant.heartbeat.operations:RunBeat",
        "heartbeat status": "pea.assistant.heartbeat.operations:Status",
        "heartbeat prompt edit": "pea.assistant.heartbeat.editing:EditPrompt",
        "run start": "pea.assistant.runs.operations:StartRun",
        "run resume": "pea.assistant.runs.operations:ResumeRun",
        "run cancel": "pea.assistant.runs.operations:CancelRun",
        "stop": "pea.assistant.runs.operations:Stop",
        "resume": "pea.assistant.runs.operations:Resume",
        "quota": "pea.assistant.quota.operations:ShowQuota",
        "quota statusline": "pea.assistant.quota.operations:SwitchStatusLine",
        "quota capture": "pea.assistant.quota.operations:Capture",
    },
    jobs=[
        Job("runs", "pea.assistant.runs.upkeep:on_tick", _runs_need_care, 55, slow=True),
        Job("quota", "pea.assistant.quota.steward:on_tick", _quota_may_need_advice, 15),
        Job("heartbeat", "pea.assistant.heartbeat.beat:on_tick", _beat_may_be_due, 90, slow=True),
        Job("restored_runs", "pea.assistant.runs.upkeep:after_restore", lambda _: False),
    ],
    sections={
        "heartbeat": "pea.heartbeat.settings:HeartbeatSettings",
        "runs": "pea.heartbeat.workflows:RunSettings",
        "background_done": "pea.heartbeat.workflows:BackgroundDone",
        "quota": "pea.heartbeat.quota:QuotaRules",
    },
)
