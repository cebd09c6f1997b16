from pea.assistant.area import Area

AREA = Area(
    operations={
        "plan": "pea.planning.replan:UpdatePlan",
        "context": "pea.assistant.context:Context",
        "memory note": "pea.memory.notes:Note",
        "memory show": "pea.memory.notes:ShowMemory",
        "memory edit": "pea.memory.notes:EditMemory",
        "memory forget": "pea.memory.notes:Forget",
        "memory confirm": "pea.memory.notes:Confirm",
        "import": "pea.assistant.transfer.importing:Import",
        "export": "pea.assistant.transfer.exporting:Export",
    },
    sections={
        "scheduling": "pea.planning.scheduling_rules:SchedulingRules",
        "memory": "pea.memory.rules:MemoryRules",
    },
)
