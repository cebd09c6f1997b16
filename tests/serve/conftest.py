import pytest

from tests.serving import serving
from tests.standins.feishu.fixtures import feishu  # noqa: F401


@pytest.fixture
def chat(owner, feishu):  # noqa: F811
    with serving(owner, feishu) as opened:
        yield opened
