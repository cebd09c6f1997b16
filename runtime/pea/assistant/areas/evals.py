from pea.assistant.area import Area

AREA = Area(
    operations={
        "demo": "pea.evals.demo:Demo",
        "eval list": "pea.evals.commands:ListScenarios",
        "eval prepare": "pea.evals.commands:Prepare",
        "eval grade": "pea.evals.commands:Grade",
        "eval run": "pea.evals.commands:Run",
    }
)
