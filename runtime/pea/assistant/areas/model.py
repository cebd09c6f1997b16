from pea.assistant.area import Area

AREA = Area(sections={"model": "pea.adapters.model.settings:ModelSettings"})
