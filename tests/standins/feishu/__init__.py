"""A strict Feishu on loopback, written from the platform's documents. One file per service."""

from tests.standins.feishu.server import Feishu
from tests.standins.feishu.wire import OWNER, STRANGER

__all__ = ["OWNER", "STRANGER", "Feishu"]
