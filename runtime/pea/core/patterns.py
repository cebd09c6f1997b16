"""Regular expressions that are compiled at first use. One message needs few of the hundreds."""

import re
from typing import Any, cast


class _Lazy:
    def __init__(self, source: str, flags: int) -> None:
        self.pattern, self._flags = source, flags

    def __getattr__(self, name: str) -> Any:
        found = getattr(re.compile(self.pattern, self._flags), name)
        setattr(self, name, found)
        return found


def lazy_pattern(source: str, flags: int = 0) -> re.Pattern[str]:
    """Use it through its own methods: the functions of `re` do not take it."""
    return cast(re.Pattern[str], _Lazy(source, flags))
