-- What is to be done in Feishu in the owner's name, from its draft to its outcome.
CREATE TABLE feishu_requests (
    id TEXT PRIMARY KEY, created_at TEXT NOT NULL, updated_at TEXT NOT NULL,
    kind TEXT NOT NULL, subject TEXT NOT NULL, content TEXT NOT NULL, state TEXT NOT NULL,
    audit_id TEXT
);
CREATE INDEX feishu_requests_by_state ON feishu_requests (state);
-- The Feishu tasks that stand for tasks here, as each was last seen. The id is Feishu's.
CREATE TABLE feishu_task_links (
    id TEXT PRIMARY KEY, created_at TEXT NOT NULL, updated_at TEXT NOT NULL,
    task_id TEXT NOT NULL, doer TEXT, by_app INTEGER NOT NULL, title TEXT NOT NULL, due TEXT,
    is_open INTEGER NOT NULL
);
CREATE INDEX feishu_task_links_by_task ON feishu_task_links (task_id);
