from pea.engine.feature import Area

AREA = Area(operations={"when": "pea.features.planning.when_command:When"})
