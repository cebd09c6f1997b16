from pea.engine.feature import Feature

FEATURE = Feature(
    operations={
        "plan": "pea.features.planning.replan:UpdatePlan",
        "context": "pea.features.chat.model_context:Context",
        "memory note": "pea.features.memory.entries:Note",
        "memory show": "pea.features.memory.entries:ShowMemory",
        "memory edit": "pea.features.memory.entries:EditMemory",
        "memory forget": "pea.features.memory.entries:Forget",
        "memory confirm": "pea.features.memory.entries:Confirm",
        "import": "pea.features.transfer.importing:Import",
        "export": "pea.features.transfer.exporting:Export",
    },
    sections={
        "scheduling": "pea.features.planning.scheduling_rules:SchedulingRules",
        "memory": "pea.features.memory.settings:MemoryRules",
    },
)
