from pea.engine.feature import Feature

FEATURE = Feature(
    message_rules=["message_rules"],
    operations={
        "config set": "commands:SetConfig",
        "config reset": "commands:ResetConfig",
        "config show": "commands:ShowConfig",
        "rules show": "commands:ShowRules",
        "config propose": "commands:ProposeConfig",
    },
    approvals={"setting": "commands:apply_approved"},
    guarded_settings=["owner_addresses"],
)
