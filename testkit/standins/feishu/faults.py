"""Things that go wrong on the way."""

from collections.abc import Callable
from dataclasses import dataclass

from testkit.standins.feishu.wire import Refusal

# These strike before the call takes effect.
REFUSALS = {
    "429": Refusal(
        99991400, "request trigger frequency limit", 429, {"x-ogw-ratelimit-reset": "0"}
    ),
    "500": Refusal(1255001, "InternalError", 500),
    "conflict": Refusal(1254291, "Write conflict", 200),
    "quota": Refusal(99991403, "This month's API call quota has been exceeded", 429),
}
PAGES = {"html": 502, "portal": 200}
BEFORE = (*REFUSALS, *PAGES, "dropped", "empty")
# These strike after it has: the answer is lost, or says that it timed out.
AFTER = ("lost", "504")


@dataclass
class Fault:
    # One of the names above, a Refusal, or a function to run between the effect and the answer.
    kind: str | Refusal | Callable[[], object]
    # Part of a route's function name. Empty matches every counted call.
    on: str = ""
    times: float = 1
    skip: int = 0

    def strikes(self, handler):
        if self.times <= 0 or not (self.on in handler.__name__ if self.on else handler.counted):
            return False
        self.skip -= 1
        if self.skip >= 0:
            return False
        self.times -= 1
        return True
