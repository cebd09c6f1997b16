from tests.features.heartbeat.conftest import owner  # noqa: F401
