import os

from pea.engine.feature import Feature, Job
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


FEATURE = Feature(
    operations={
        "heartbeat on": "pea.features.heartbeat.commands:SwitchOn",
        "heartbeat off": "pea.features.heartbeat.commands:SwitchOff",
        "heartbeat set": "pea.features.heartbeat.commands:SetInterval",
        "heartbeat daily": "pea.features.heartbeat.commands:SetDaily",
        "heartbeat report": "pea.features.heartbeat.commands:SetReport",
        "heartbeat check": "pea.features.heartbeat.commands:SwitchCheck",
        "heartbeat settings": "pea.features.heartbeat.commands:ShowSettings",
        "heartbeat watch": "pea.features.heartbeat.prompt:Watch",
        "heartbeat prompt show": "pea.features.heartbeat.prompt:ShowPrompt",
        "heartbeat prompt reset": "pea.features.heartbeat.prompt:ResetPrompt",
        "run queue": "pea.features.agents.runs.records:QueueRun",
        "run list": "pea.features.agents.runs.records:ListRuns",
        "run show": "pea.features.agents.runs.records:ShowRun",
        "run workflow add": "pea.features.agents.runs.workflows:AddWorkflow",
        "run workflow remove": "pea.features.agents.runs.workflows:RemoveWorkflow",
        "quota on": "pea.features.agents.quota.commands:StewardOn",
        "quota off": "pea.features.agents.quota.commands:StewardOff",
        "quota reset add": "pea.features.agents.quota.commands:AddReset",
        "quota reset use": "pea.features.agents.quota.commands:UseReset",
        "quota resume": "pea.features.agents.quota.commands:Continuations",
        "heartbeat run": "pea.features.heartbeat.operations:RunBeat",
        "heartbeat status": "pea.features.heartbeat.operations:Status",
        "heartbeat prompt edit": "pea.features.heartbeat.editing:EditPrompt",
        "run start": "pea.features.agents.runs.operations:StartRun",
        "run resume": "pea.features.agents.runs.operations:ResumeRun",
        "run cancel": "pea.features.agents.runs.operations:CancelRun",
        "stop": "pea.features.agents.runs.operations:Stop",
        "resume": "pea.features.agents.runs.operations:Resume",
        "quota": "pea.features.agents.quota.operations:ShowQuota",
        "quota statusline": "pea.features.agents.quota.operations:SwitchStatusLine",
        "quota capture": "pea.features.agents.quota.operations:Capture",
    },
    jobs=[
        Job("runs", "pea.features.agents.runs.upkeep:on_tick", _runs_need_care, 55, slow=True),
        Job("quota", "pea.features.agents.quota.advice_job:on_tick", _quota_may_need_advice, 15),
        Job("heartbeat", "pea.features.heartbeat.beat:on_tick", _beat_may_be_due, 90, slow=True),
        Job("restored_runs", "pea.features.agents.runs.upkeep:after_restore", lambda _: False),
    ],
    sections={
        "heartbeat": "pea.features.heartbeat.settings:HeartbeatSettings",
        "runs": "pea.features.agents.runs.workflows:RunSettings",
        "background_done": "pea.features.agents.runs.workflows:BackgroundDone",
        "quota": "pea.features.agents.quota.advice:QuotaRules",
    },
)
