from pea.engine.feature import Feature

FEATURE = Feature(
    operations={
        "delegate": "handing_over:Delegate",
        "people chase": "chasing:Chase",
        "people tell": "telling:TellPerson",
    },
    message_rules=["handing_rules", "follow_up_rules", "promise_rules"],
    after_batch="promises:after_batch",
    notices={"promise_at_risk": "promises:void_reason"},
)
