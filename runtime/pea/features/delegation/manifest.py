from pea.engine.feature import Feature

FEATURE = Feature(
    operations={
        "delegate": "handing_over:Delegate",
        "people chase": "chasing:Chase",
        "people tell": "promises:TellPerson",
    },
    after_batch="promises:after_batch",
    notices={"promise_at_risk": "promises:void_reason"},
)
