#!/usr/bin/env python3
"""Do the night's maintenance, if it is due and has not been done."""

import sys

from pea.cli.main import main

main(["tick", "--only", "nightly", *sys.argv[1:]])
