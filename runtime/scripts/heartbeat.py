#!/usr/bin/env python3
"""For cron: look after background runs and quota, and beat if a beat is due. Silent when well."""

import sys

from pea.cli.run import run

if __name__ == "__main__":
    # A message left half read by a crash would hold back every beat.
    upkeep = run(["tick", "--only", "inbox", "--only", "runs", "--only", "quota"])
    sys.exit(run(["heartbeat", "run", "--if-due"]) or upkeep)
