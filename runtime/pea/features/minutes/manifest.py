from pea.engine.feature import Feature

FEATURE = Feature(
    operations={
        "minutes": "reading:ReadMinutes",
        "minutes propose": "proposal:ProposeMinutes",
        "minutes take": "taking:TakeMinutes",
    },
    message_rules=["rules"],
    referents="open_list:referents",
)
