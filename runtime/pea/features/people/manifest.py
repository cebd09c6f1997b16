from pea.engine.feature import Feature

FEATURE = Feature(
    operations={"people add": "commands:AddPerson", "people list": "commands:ListPeople"},
)
