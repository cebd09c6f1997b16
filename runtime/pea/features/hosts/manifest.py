from pea.engine.feature import Feature

FEATURE = Feature(
    operations={
        "install": "install:Install",
        "uninstall": "install:Uninstall",
        "wake": "wake_command:Wake",
    },
    channels={"hermes": "hermes_channel:HermesChannel"},
)
