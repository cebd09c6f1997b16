from testkit.standins.feishu.fixtures import feishu  # noqa: F401
