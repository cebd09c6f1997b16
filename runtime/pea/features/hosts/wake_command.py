"""`pea wake`: the gate before a host's agent job."""

from pea.core.messages import message
from pea.features import llm
from pea.features.mail.host_verdicts import claim_batch
from pea.store.desk import Desk
from pea.store.operations import Answer, Procedure


class Wake(Procedure):
    """Print the ids of the mail that a host's model should judge now, or nothing.

    It never prints a mail's text, and names a mail only once in twenty minutes.

    Example: pea wake
    """

    def run(self, desk: Desk) -> Answer:
        ids = [] if llm.is_configured(desk) else claim_batch(desk)
        return Answer({"mail": ids}, message("common.lines", lines=ids) if ids else None)
