import pytest

from testkit.standins.feishu.fixtures import feishu  # noqa: F401


@pytest.fixture
def base(owner, feishu):  # noqa: F811
    """The rows of a Base that is set up and in step with the owner's home."""
    owner("base", "setup")
    return feishu.records
