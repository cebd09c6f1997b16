#!/usr/bin/env python3
"""Pass the waiting notices through the gate, and deliver those that may go now."""

import sys

from pea.cli.main import main

main(["tick", "--only", "gate", *sys.argv[1:]])
