from pea.assistant.area import Area

AREA = Area(operations={"when": "pea.language.when.command:When"})
