from pea.engine.feature import Feature

FEATURE = Feature(
    sections={"model": "settings:ModelSettings"},
    guarded_settings=["model"],
)
