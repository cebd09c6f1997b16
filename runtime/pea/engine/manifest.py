from pea.engine.feature import Feature

FEATURE = Feature(
    sections={"autonomy": "execute:AutonomyRules"},
    guarded_settings=["autonomy"],
    operations={"tick": "tick_command:Tick", "undo": "undo:Undo"},
)
