from pea.engine.feature import Feature, Job
from pea.features.feishu import due

FEATURE = Feature(
    operations={
        "setup feishu": "setup:SetUpFeishu",
        "base setup": "base_sync.commands:SetUpBase",
        "base sync": "base_sync.commands:SyncBase",
        "base restore": "base_sync.commands:RestoreBase",
        "base activate": "base_sync.commands:ActivateHome",
        "base accept": "base_sync.edits:AcceptEdits",
        "base reject": "base_sync.edits:RejectEdits",
        "serve": "bot.command:Serve",
        "service install": "bot.service:InstallService",
        "service uninstall": "bot.service:UninstallService",
        "calendar sync": "calendar.sync_jobs:SyncCalendar",
        "calendar authorize": "calendar.sync_jobs:AuthorizeCalendar",
    },
    sections={
        "feishu": "api.settings:FeishuSettings",
        "feishu-calendar": "calendar.settings:FeishuCalendarSettings",
    },
    jobs=[
        Job("base_sync", "base_sync.sync:run_due", due.sync_is_due, 70, slow=True),
        Job("feishu_busy", "calendar.sync_jobs:read", due.busy_times_are_due, 40, slow=True),
        Job("feishu_blocks", "calendar.sync_jobs:publish", due.blocks_are_due, 70, slow=True),
    ],
    channels={"feishu": "channel.sending:FeishuChannel"},
    guarded_settings=["feishu"],
    health="health:checks",
    connections="base_sync.sync:connections",
    after_restore="calendar.sync_jobs:after_restore",
)
