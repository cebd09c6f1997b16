import os
from typing import Any

from pea.engine import next_check
from pea.engine.feature import Feature, Job
from pea.store.desk import Desk
from pea.store.state import StateKey

# What Claude Code's status line last said of its allowance.
CLAUDE_READING = StateKey[dict[str, Any]]("quota_claude", {})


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
        or CLAUDE_READING.get(desk.db)
        or os.path.isdir(os.path.join(codex, "sessions"))
    )
    return bool(has_source) and next_check.is_due(desk, "quota")


FEATURE = Feature(
    operations={
        "run queue": "runs.records:QueueRun",
        "run list": "runs.records:ListRuns",
        "run show": "runs.records:ShowRun",
        "run notify": "runs.workflows:SwitchEndNotices",
        "run workflow add": "runs.workflows:AddWorkflow",
        "run workflow remove": "runs.workflows:RemoveWorkflow",
        "quota on": "quota.commands:StewardOn",
        "quota off": "quota.commands:StewardOff",
        "quota reset add": "quota.commands:AddReset",
        "quota reset use": "quota.commands:UseReset",
        "quota resume": "quota.commands:Continuations",
        "run start": "runs.operations:StartRun",
        "run resume": "runs.operations:ResumeRun",
        "run cancel": "runs.operations:CancelRun",
        "stop": "runs.operations:Stop",
        "resume": "runs.operations:Resume",
        "quota": "quota.operations:ShowQuota",
        "quota statusline": "quota.operations:SwitchStatusLine",
        "quota capture": "quota.operations:Capture",
    },
    sections={
        "runs": "runs.workflows:RunSettings",
        "background_done": "runs.workflows:BackgroundDone",
        "quota": "quota.advice:QuotaRules",
    },
    jobs=[
        Job("runs", "runs.upkeep:on_tick", _runs_need_care, 55, slow=True),
        Job("quota", "quota.advice_job:on_tick", _quota_may_need_advice, 15),
    ],
    message_rules=["rules"],
    needs_attention="runs.records:needing_attention",
    guarded_settings=["runs"],
    after_restore="runs.upkeep:after_restore",
)
