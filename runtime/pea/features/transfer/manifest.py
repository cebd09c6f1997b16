from pea.engine.feature import Feature

FEATURE = Feature(
    operations={"import": "importing:Import", "export": "exporting:Export"},
    nightly={"received_files": "received:clear_old"},
)
