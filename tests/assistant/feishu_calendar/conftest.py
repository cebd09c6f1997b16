from tests.standins.feishu.fixtures import feishu  # noqa: F401
