"""Installing into agent hosts and cron."""
