from pea.assistant.area import Area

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
    },
    sections={
        "heartbeat": "pea.heartbeat.settings:HeartbeatSettings",
        "runs": "pea.heartbeat.workflows:RunSettings",
        "background_done": "pea.heartbeat.workflows:BackgroundDone",
        "quota": "pea.heartbeat.quota:QuotaRules",
    },
)
