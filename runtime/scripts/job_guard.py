#!/usr/bin/env python3
"""Print `run` if a one-off or model job should run now, and otherwise nothing."""

import sys

from pea.cli.main import main

main(["guard", *sys.argv[1:]])
