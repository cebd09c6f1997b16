from pea.engine import next_check
from pea.engine.feature import Feature, Job
from pea.store.desk import Desk


def schedule_stamp(desk: Desk) -> object:
    return repr([desk.config.override("heartbeat"), desk.config.override("timezone")])


def _beat_may_be_due(desk: Desk) -> bool:
    is_on = bool(desk.config.override("heartbeat.enabled"))
    return is_on and next_check.is_due(desk, "heartbeat", schedule_stamp(desk))


FEATURE = Feature(
    operations={
        "heartbeat on": "commands:SwitchOn",
        "heartbeat off": "commands:SwitchOff",
        "heartbeat set": "commands:SetInterval",
        "heartbeat daily": "commands:SetDaily",
        "heartbeat report": "commands:SetReport",
        "heartbeat check": "commands:SwitchCheck",
        "heartbeat settings": "commands:ShowSettings",
        "heartbeat watch": "prompt:Watch",
        "heartbeat prompt show": "prompt:ShowPrompt",
        "heartbeat prompt reset": "prompt:ResetPrompt",
        "heartbeat run": "operations:RunBeat",
        "heartbeat status": "operations:Status",
        "heartbeat prompt edit": "editing:EditPrompt",
    },
    message_rules=["rules"],
    sections={"heartbeat": "settings:HeartbeatSettings"},
    jobs=[Job("heartbeat", "beat:on_tick", _beat_may_be_due, 90, slow=True)],
)
