from pea.assistant.area import Area

AREA = Area(
    operations={
        "install": "pea.assistant.install:Install",
        "uninstall": "pea.assistant.install:Uninstall",
        "wake": "pea.assistant.host_gate:Wake",
    },
    channels={"hermes": "pea.assistant.hermes_channel:HermesChannel"},
)
