-- The owner's messages in Feishu, from before the acknowledgement until the reply has gone.
-- A finished one keeps only its id and time, against a second delivery.
CREATE TABLE feishu_arrivals (
    id TEXT PRIMARY KEY, sent_at TEXT NOT NULL, kind TEXT NOT NULL, text TEXT NOT NULL,
    parent_id TEXT, reply TEXT, state TEXT NOT NULL DEFAULT 'new'
);
CREATE INDEX feishu_arrivals_by_state ON feishu_arrivals (state, sent_at);
