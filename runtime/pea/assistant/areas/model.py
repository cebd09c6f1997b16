from pea.assistant.area import Area

AREA = Area(
    operations={"setup model": "pea.assistant.model_setup:SetupModel"},
    health=["pea.assistant.model_setup:checks"],
    sections={"model": "pea.adapters.model.settings:ModelSettings"},
)
