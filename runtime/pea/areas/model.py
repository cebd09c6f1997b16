from pea.engine.feature import Feature

FEATURE = Feature(
    operations={"setup model": "pea.features.chat.model_setup:SetupModel"},
    health=["pea.features.chat.model_setup:checks"],
    sections={"model": "pea.features.llm.settings:ModelSettings"},
)
