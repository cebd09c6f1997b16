import pytest

from testkit.serving import serving
from testkit.standins.feishu.fixtures import feishu  # noqa: F401


@pytest.fixture
def chat(owner, feishu):  # noqa: F811
    with serving(owner, feishu) as opened:
        yield opened
