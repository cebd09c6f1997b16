# What the assistant may do on its own. Each command has a level:
#   L0  reading and filing: silent
#   L1  a reversible change to the owner's own records: do it and tell
#   L2  commits the owner's time or work, or touches others: prepare, and wait for approval
#   L3  money, contract, legal, personnel, credentials, confidential data: escalate

# The highest level of command that a model or a host's agent may carry out unasked.
unattended_level: L1

# How long an approval request stays open, by the real clock.
approval_minutes: 60
