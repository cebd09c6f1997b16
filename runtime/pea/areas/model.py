from pea.engine.feature import Area

AREA = Area(
    operations={"setup model": "pea.features.chat.model_setup:SetupModel"},
    health=["pea.features.chat.model_setup:checks"],
    sections={"model": "pea.features.llm.settings:ModelSettings"},
)
