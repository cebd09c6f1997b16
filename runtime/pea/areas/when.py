from pea.engine.feature import Feature

FEATURE = Feature(operations={"when": "pea.features.planning.when_command:When"})
