from pea.assistant.area import Area

AREA = Area(
    operations={
        "install": "pea.assistant.install:Install",
        "uninstall": "pea.assistant.install:Uninstall",
        "wake": "pea.assistant.wake:Wake",
    },
    channels={"hermes": "pea.assistant.hermes_channel:HermesChannel"},
)
