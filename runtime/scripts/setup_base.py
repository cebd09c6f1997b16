#!/usr/bin/env python3
"""Create the eight tables in Feishu Base, or whatever of them is missing."""

import sys

from pea.cli.main import main

main(["base", "setup", *sys.argv[1:]])
