#!/usr/bin/env python3
"""The mail slice of `pea tick`: poll what is due, triage it, and deliver what cannot wait."""

import sys

from pea.cli.main import main

if __name__ == "__main__":
    main(["tick", "--only", "mail_sends", "--only", "mail", "--only", "mail_triage", *sys.argv[1:]])
