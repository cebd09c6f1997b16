from pea.engine.feature import Feature

FEATURE = Feature(
    operations={
        "install": "pea.features.hosts.install:Install",
        "uninstall": "pea.features.hosts.install:Uninstall",
        "wake": "pea.features.hosts.wake_command:Wake",
    },
    channels={"hermes": "pea.features.hosts.hermes_channel:HermesChannel"},
)
