from pea.assistant.area import Area

AREA = Area(
    operations={
        "tick": "pea.assistant.tick_command:Tick",
        "undo": "pea.store.undo:Undo",
        "config set": "pea.assistant.configure:SetConfig",
        "config reset": "pea.assistant.configure:ResetConfig",
        "config show": "pea.assistant.configure:ShowConfig",
        "rules show": "pea.assistant.configure:ShowRules",
    },
    sections={"autonomy": "pea.core.autonomy:AutonomyRules"},
    channels={"terminal": "pea.assistant.channels:Terminal"},
)
