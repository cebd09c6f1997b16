#!/usr/bin/env python3
"""For cron: look after background runs and quota, and beat if a beat is due. Silent when well."""

import sys

from pea.cli.run import run

if __name__ == "__main__":
    upkeep = run(["tick", "--only", "runs", "--only", "quota"])
    sys.exit(run(["heartbeat", "run", "--if-due"]) or upkeep)
