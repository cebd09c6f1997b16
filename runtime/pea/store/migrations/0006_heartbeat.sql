CREATE TABLE beats (
    id INTEGER PRIMARY KEY, at TEXT NOT NULL, cause TEXT NOT NULL, busy INTEGER NOT NULL,
    findings INTEGER NOT NULL, woke TEXT, failed_step TEXT
);
CREATE INDEX beats_by_time ON beats (at);
CREATE TABLE runs (
    id TEXT PRIMARY KEY, created_at TEXT NOT NULL, updated_at TEXT NOT NULL,
    name TEXT NOT NULL, workflow TEXT NOT NULL, state TEXT NOT NULL, tool TEXT,
    conversation TEXT, attempts INTEGER NOT NULL, revivals INTEGER NOT NULL, process TEXT,
    started_at TEXT, ended_at TEXT, exit_code INTEGER, summary TEXT, continue_at TEXT,
    continued INTEGER NOT NULL, untold INTEGER NOT NULL
);
CREATE INDEX runs_by_state ON runs (state);
CREATE INDEX runs_untold ON runs (ended_at) WHERE untold;
CREATE INDEX runs_continuing ON runs (continue_at) WHERE continue_at IS NOT NULL;
