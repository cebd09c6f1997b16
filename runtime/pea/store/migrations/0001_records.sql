CREATE TABLE goals (
    id TEXT PRIMARY KEY, created_at TEXT NOT NULL, updated_at TEXT NOT NULL,
    title TEXT NOT NULL, outcome TEXT, due TEXT, status TEXT NOT NULL
);
CREATE TABLE projects (
    id TEXT PRIMARY KEY, created_at TEXT NOT NULL, updated_at TEXT NOT NULL,
    title TEXT NOT NULL, goal_id TEXT, status TEXT NOT NULL, risk TEXT
);
CREATE TABLE milestones (
    id TEXT PRIMARY KEY, created_at TEXT NOT NULL, updated_at TEXT NOT NULL,
    title TEXT NOT NULL, project_id TEXT, due TEXT, status TEXT NOT NULL, direction TEXT
);
CREATE TABLE tasks (
    id TEXT PRIMARY KEY, created_at TEXT NOT NULL, updated_at TEXT NOT NULL,
    kind TEXT NOT NULL, title TEXT NOT NULL, status TEXT NOT NULL, priority TEXT NOT NULL,
    minutes INTEGER, due TEXT, not_before TEXT, remind_at TEXT, rrule TEXT, person TEXT,
    depends_on TEXT NOT NULL, project_id TEXT, milestone_id TEXT, defer_count INTEGER NOT NULL,
    source TEXT, note TEXT, category TEXT, deep INTEGER NOT NULL, whole INTEGER NOT NULL,
    private INTEGER NOT NULL, must_not_miss INTEGER NOT NULL, zone TEXT, repeat_anchor TEXT,
    repeat_on_workdays INTEGER NOT NULL, repeat_after_days INTEGER, snoozed_until TEXT,
    closed_at TEXT
);
CREATE INDEX tasks_by_status ON tasks (status, remind_at);
CREATE TABLE schedule_blocks (
    id TEXT PRIMARY KEY, created_at TEXT NOT NULL, updated_at TEXT NOT NULL,
    block_type TEXT NOT NULL, title TEXT NOT NULL, task_id TEXT, start TEXT NOT NULL,
    "end" TEXT NOT NULL, rrule TEXT, pinned INTEGER NOT NULL, status TEXT NOT NULL, source TEXT,
    zone TEXT, repeat_on_workdays INTEGER NOT NULL, skipped TEXT NOT NULL
);
CREATE INDEX blocks_by_status ON schedule_blocks (status, "end");
CREATE INDEX blocks_by_task ON schedule_blocks (task_id);
CREATE TABLE execution_records (
    id TEXT PRIMARY KEY, created_at TEXT NOT NULL, updated_at TEXT NOT NULL,
    task_id TEXT, block_id TEXT, minutes INTEGER, outcome TEXT NOT NULL, note TEXT,
    estimate INTEGER, cause TEXT
);
CREATE INDEX executions_by_task ON execution_records (task_id);
CREATE TABLE reviews (
    id TEXT PRIMARY KEY, created_at TEXT NOT NULL, updated_at TEXT NOT NULL,
    kind TEXT NOT NULL, period TEXT NOT NULL, summary TEXT NOT NULL, figures TEXT NOT NULL
);
CREATE TABLE assistant_actions (
    id TEXT PRIMARY KEY, created_at TEXT NOT NULL, updated_at TEXT NOT NULL,
    action TEXT NOT NULL, actor TEXT NOT NULL, target TEXT NOT NULL, "before" TEXT, "after" TEXT,
    reason TEXT NOT NULL, correlation_id TEXT NOT NULL, failure_state TEXT NOT NULL
);
CREATE INDEX audit_by_target ON assistant_actions (target);
CREATE INDEX audit_by_batch ON assistant_actions (correlation_id);
CREATE INDEX audit_unfinished ON assistant_actions (failure_state) WHERE failure_state != '';
CREATE TABLE memory (
    id TEXT PRIMARY KEY, created_at TEXT NOT NULL, updated_at TEXT NOT NULL,
    layer TEXT NOT NULL, text TEXT NOT NULL, topic TEXT NOT NULL, effect TEXT NOT NULL,
    evidence TEXT NOT NULL, expires_at TEXT
);
CREATE TABLE people (
    id TEXT PRIMARY KEY, created_at TEXT NOT NULL, updated_at TEXT NOT NULL,
    address TEXT NOT NULL, name TEXT, vip INTEGER NOT NULL, ruling TEXT
);
