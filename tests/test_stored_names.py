"""These names are in people's stores and scripts, so each set may only grow."""

import pytest

from tests import stored_names

CURRENT = stored_names.current()


@pytest.mark.parametrize("kind", CURRENT)
def test_no_stored_name_is_removed_or_renamed(kind):
    assert stored_names.pinned(kind) - CURRENT[kind] == set()
