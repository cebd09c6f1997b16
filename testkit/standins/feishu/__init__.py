"""A strict Feishu on loopback, written from the platform's documents. One file per service."""

from testkit.standins.feishu.server import Feishu
from testkit.standins.feishu.wire import OWNER, STRANGER

__all__ = ["OWNER", "STRANGER", "Feishu"]
