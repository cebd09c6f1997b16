from pea.engine.feature import Feature

FEATURE = Feature(operations={"report": "weekly_report:DraftReport"}, message_rules=["rules"])
