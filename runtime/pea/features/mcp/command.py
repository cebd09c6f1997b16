"""`pea mcp`."""

import os

from pea.core.errors import PeaError
from pea.store.desk import Desk
from pea.store.operations import Answer, Procedure


class Serve(Procedure):
    """Serve the commands as MCP tools on standard input and output. `pea install` registers it.

    Example: pea mcp
    """

    def run(self, desk: Desk) -> Answer:
        from pea.features.mcp.server import serve

        # Whoever started the server, its calls come from an agent.
        os.environ["PEA_HOST"] = os.environ.get("PEA_HOST") or "mcp"
        serve(desk.home, desk.clock)
        return Answer()

    def run_as_json(self, *_: object) -> None:
        raise PeaError("mcp.speaks_mcp")
