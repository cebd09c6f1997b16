from pea.engine.feature import Feature

FEATURE = Feature(
    operations={
        "tick": "pea.engine.tick_command:Tick",
        "undo": "pea.engine.undo:Undo",
        "config set": "pea.features.settings.commands:SetConfig",
        "config reset": "pea.features.settings.commands:ResetConfig",
        "config show": "pea.features.settings.commands:ShowConfig",
        "rules show": "pea.features.settings.commands:ShowRules",
    },
    sections={"autonomy": "pea.core.autonomy:AutonomyRules"},
    channels={"terminal": "pea.features.notices.channels:Terminal"},
)
