from pea.engine.feature import Feature

FEATURE = Feature(
    message_rules=["message_rules"],
    operations={"approve": "commands:Approve", "reject": "commands:Reject"},
    after_restore="records:void",
)
