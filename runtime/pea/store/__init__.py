"""SQLite, migrations, the unit of work, undo and the outbox."""
