-- One row for each call of execute that had a key or changed something.
CREATE TABLE batches (
    correlation_id TEXT PRIMARY KEY, key TEXT UNIQUE, actor TEXT NOT NULL,
    created_at TEXT NOT NULL, undoable INTEGER NOT NULL, receipt TEXT NOT NULL
);
CREATE TABLE inbox (
    id TEXT PRIMARY KEY, text TEXT NOT NULL, sent_at TEXT NOT NULL, origin TEXT NOT NULL,
    state TEXT NOT NULL DEFAULT 'new', reply TEXT
);
CREATE INDEX inbox_by_state ON inbox (state);
CREATE TABLE outbox (
    id TEXT PRIMARY KEY, key TEXT NOT NULL UNIQUE, kind TEXT NOT NULL, priority TEXT NOT NULL,
    message TEXT NOT NULL, task_id TEXT, private INTEGER NOT NULL, created_at TEXT NOT NULL,
    state TEXT NOT NULL DEFAULT 'new', reason TEXT NOT NULL DEFAULT '',
    attempts INTEGER NOT NULL DEFAULT 0, first_tried_at TEXT, retry_at TEXT, sent_at TEXT,
    reference TEXT
);
CREATE INDEX outbox_by_state ON outbox (state);
CREATE TABLE claims (key TEXT PRIMARY KEY, expires_at TEXT NOT NULL);
CREATE TABLE state (key TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE counters (
    day TEXT NOT NULL, name TEXT NOT NULL, count INTEGER NOT NULL, PRIMARY KEY (day, name)
);
