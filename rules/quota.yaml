# When the quota steward advises on Claude Code and Codex allowances.

enabled: true

# Weekly use is more than this many days behind an even pace.
behind_days: 1
# The week ends within `ending_days`, and at least `unused_percent` of it is left.
ending_days: 3
unused_percent: 50
# An open task is worth suggesting for spare quota from this estimate up.
large_task_minutes: 60

# A spare reset expires within this many days.
expiring_days: 7

# From these levels of use it warns, and offers a new run to another tool.
weekly_percent: 90
five_hour_percent: 80

# Resets in hand. `pea quota reset add` records one.
resets: []
