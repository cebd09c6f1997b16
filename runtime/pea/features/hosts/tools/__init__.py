"""Agent hosts and the system's cron: where the skills go, and who calls the tick."""
