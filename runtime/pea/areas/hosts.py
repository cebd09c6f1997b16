from pea.engine.feature import Area

AREA = Area(
    operations={
        "install": "pea.features.hosts.install:Install",
        "uninstall": "pea.features.hosts.install:Uninstall",
        "wake": "pea.features.hosts.wake_command:Wake",
    },
    channels={"hermes": "pea.features.hosts.hermes_channel:HermesChannel"},
)
