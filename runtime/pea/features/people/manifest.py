from pea.engine.feature import Feature

FEATURE = Feature(
    operations={
        "people add": "commands:AddPerson",
        "people list": "commands:ListPeople",
        "note add": "note_commands:AddNote",
        "note edit": "note_commands:EditNote",
        "note forget": "note_commands:ForgetNote",
        "note list": "note_commands:ListNotes",
    },
    message_rules=["rules"],
    referents="referents:people",
)
