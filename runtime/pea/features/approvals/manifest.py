from pea.engine.feature import Feature

FEATURE = Feature(
    operations={"approve": "commands:Approve", "reject": "commands:Reject"},
    after_restore="records:void",
)
