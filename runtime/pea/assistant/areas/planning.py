from pea.assistant.area import Area

AREA = Area(
    operations={
        "task add": "pea.planning.tasks:AddTask",
        "task edit": "pea.planning.tasks:EditTask",
        "task start": "pea.planning.progress:StartTask",
        "task progress": "pea.planning.progress:ReportProgress",
        "task finish": "pea.planning.progress:FinishTask",
        "task drop": "pea.planning.progress:DropTask",
        "task defer": "pea.planning.postponing:DeferTask",
        "task skip": "pea.planning.postponing:SkipRound",
        "task snooze": "pea.planning.postponing:Snooze",
        "task ack": "pea.planning.postponing:Acknowledge",
        "event add": "pea.planning.blocks:AddEvent",
        "protect": "pea.planning.blocks:Protect",
    },
    sections={"priority": "pea.planning.priority:PriorityRules"},
)
