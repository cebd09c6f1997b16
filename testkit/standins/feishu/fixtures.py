"""Import these into a test module or a conftest.py."""

import pytest

from testkit.standins.feishu import Feishu


@pytest.fixture
def feishu(owner):
    """A tenant that the owner's home is paired with. There is no Base yet."""
    with Feishu() as server:
        server.pair(owner)
        yield server
