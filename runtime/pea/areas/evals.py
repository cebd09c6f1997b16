from pea.engine.feature import Feature

FEATURE = Feature(
    operations={
        "demo": "pea.features.scenarios.demo:Demo",
        "eval list": "pea.features.scenarios.commands:ListScenarios",
        "eval prepare": "pea.features.scenarios.commands:Prepare",
        "eval grade": "pea.features.scenarios.commands:Grade",
        "eval run": "pea.features.scenarios.commands:Run",
    }
)
