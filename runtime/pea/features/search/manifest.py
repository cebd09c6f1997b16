from pea.engine.feature import Feature

FEATURE = Feature(
    operations={"find": "finding:Find", "people show": "person_page:ShowPerson"},
    message_rules=["rules"],
)
