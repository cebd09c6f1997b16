-- Each message to the owner, under its uuid.
CREATE TABLE feishu_sent (
    id TEXT PRIMARY KEY, created_at TEXT NOT NULL, title TEXT NOT NULL,
    -- What its card offers, for a click to look up.
    message TEXT NOT NULL,
    -- When a send began that may have arrived.
    unsure_since TEXT, is_repeat INTEGER NOT NULL DEFAULT 0, message_id TEXT
);
CREATE INDEX feishu_sent_by_message ON feishu_sent (message_id);
CREATE INDEX feishu_sent_by_age ON feishu_sent (created_at);
-- What Base holds of each row. `record_id` is null while the row is not there.
CREATE TABLE base_rows (
    "table" TEXT NOT NULL, id TEXT NOT NULL, record_id TEXT,
    agreed TEXT NOT NULL, sending TEXT NOT NULL, held TEXT NOT NULL,
    PRIMARY KEY ("table", id)
);
CREATE INDEX base_rows_by_record ON base_rows ("table", record_id);
-- Rows changed here and not yet sent up. Triggers, made with the Base, fill it.
CREATE TABLE base_pending (
    "table" TEXT NOT NULL, id TEXT NOT NULL, version INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY ("table", id)
);
-- Rows that an event says have changed in Base.
CREATE TABLE base_hints (
    number INTEGER PRIMARY KEY AUTOINCREMENT, table_id TEXT NOT NULL, record_id TEXT NOT NULL,
    operator TEXT NOT NULL
);
-- Edits in Base that wait for the owner's word.
CREATE TABLE base_proposals (id TEXT PRIMARY KEY, edits TEXT NOT NULL);
