"""`pea backup`."""

from pathlib import Path

from pydantic import Field

from pea.core.messages import message
from pea.store import backups
from pea.store.desk import Desk
from pea.store.operations import Answer, Procedure, Query


class Backup(Procedure):
    """Make a verified copy of your records and settings now. It holds no passwords.

    Example: pea backup
    Example: pea backup --to /media/usb/pea
    """

    only_reads = True

    to: Path | None = Field(None, description="A folder, if not `backups` in the home.")

    def run(self, desk: Desk) -> Answer:
        path = backups.make(desk, "manual", self.to.expanduser().absolute() if self.to else None)
        data = {"path": path, "bytes": path.stat().st_size}
        return Answer(data, message("upkeep.backed_up", path=path))


class ListBackups(Query):
    """List the backups in the home, the latest first.

    Example: pea backup list
    """

    def run(self, desk: Desk) -> Answer:
        rows = [vars(each) for each in backups.listed(desk.home, desk.now)]
        return Answer({"backups": rows}, message("upkeep.backups", rows=rows))
