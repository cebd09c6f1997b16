# The heartbeat looks around with code, and speaks only about something new.

# The main switch. It is off until `pea heartbeat on`, and the daily beat depends on it too.
enabled: false
# A beat comes after this long with no message, no agent at work and no typing: 5 to 1440.
interval_minutes: 60
# Beat on the hour instead, busy or idle. `pea heartbeat set hourly` switches to this.
on_the_hour: false
# A fixed beat each day, such as "07:30".
daily: null
# Another beat this close before the daily one stands in for it.
daily_close_minutes: 30
# The daily beat is skipped if the machine comes back later than this.
daily_late_minutes: 60
# No beat comes in these hours.
pause_hours: "03:00-05:00"

# findings: a card only for a new finding. always: the full status card on each beat.
report: findings
# Commit a text snapshot of the records to the git repository `snapshots` in the home.
snapshot: false

report_items:
  queue: true
  promises: true
  interrupted: true
  jobs: true
  sync: true
  services: true
  cpu: true
  memory: true
  disk: true
  gpu: true
  ssh: true
  model: true

# A check that takes longer says "unknown".
timeout_seconds: 10
# The owner's services by name, such as `Shop: https://example.org/health` or `NAS: ssh://nas:22`.
services: {}
# Services with no name, each asked with GET.
urls: []
# HOST or HOST:PORT, each expected to greet as an SSH server. Nothing logs in.
ssh_hosts: []

# Use at or above these is a finding. A busy processor is normal, so it has no limit unless set.
cpu_percent: null
memory_percent: 95
disk_percent: 95
gpu_celsius: 90
