from pea.engine.feature import Feature

FEATURE = Feature(
    operations={
        "demo": "demo:Demo",
        "eval list": "commands:ListScenarios",
        "eval prepare": "commands:Prepare",
        "eval grade": "commands:Grade",
        "eval run": "commands:Run",
    },
)
