from pea.engine.feature import Feature

FEATURE = Feature(
    operations={
        "memory note": "entries:Note",
        "memory show": "entries:ShowMemory",
        "memory edit": "entries:EditMemory",
        "memory forget": "entries:Forget",
        "memory confirm": "entries:Confirm",
    },
    sections={"memory": "settings:MemoryRules"},
    message_rules=["message_rules", "rewording_rules"],
    nightly={"memory": "upkeep:nightly"},
    time_driven=["MaintainMemory"],
)
