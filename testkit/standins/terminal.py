"""Standard error as a terminal that someone is watching."""

import io
import os
from contextlib import contextmanager, redirect_stderr
from unittest import mock


class _Screen(io.StringIO):
    def isatty(self):
        return True


@contextmanager
def watching():
    with mock.patch.dict(os.environ, TERM="xterm"), redirect_stderr(_Screen()) as screen:
        yield screen
