CREATE TABLE mailboxes (
    id TEXT PRIMARY KEY, created_at TEXT NOT NULL, updated_at TEXT NOT NULL,
    username TEXT NOT NULL, imap TEXT NOT NULL, smtp TEXT NOT NULL, ca_file TEXT, auth_server TEXT,
    files_sent INTEGER NOT NULL, since TEXT NOT NULL, next_poll_at TEXT NOT NULL,
    health TEXT NOT NULL, failures INTEGER NOT NULL, failing_since TEXT
);
CREATE TABLE mails (
    id TEXT PRIMARY KEY, created_at TEXT NOT NULL, updated_at TEXT NOT NULL,
    fingerprint TEXT NOT NULL UNIQUE, account TEXT, received_at TEXT NOT NULL,
    message_id TEXT NOT NULL, thread TEXT NOT NULL, from_address TEXT NOT NULL,
    from_name TEXT NOT NULL, reply_address TEXT NOT NULL, subject TEXT NOT NULL, text TEXT NOT NULL,
    quoted TEXT NOT NULL, attachments TEXT NOT NULL, garbled INTEGER NOT NULL,
    automatic INTEGER NOT NULL, standing TEXT NOT NULL, priority TEXT NOT NULL, risk TEXT NOT NULL,
    floor TEXT NOT NULL, ceiling TEXT NOT NULL, decided_by TEXT NOT NULL, grounds TEXT NOT NULL,
    stakes TEXT NOT NULL, reason TEXT NOT NULL, task TEXT, due TEXT, invite TEXT,
    state TEXT NOT NULL, judge_at TEXT, digest TEXT, pruned INTEGER NOT NULL
);
CREATE INDEX mails_by_state ON mails (state, judge_at);
CREATE INDEX mails_by_message_id ON mails (message_id);
CREATE INDEX mails_by_digest ON mails (digest, state);
-- One row for each recipient of each mail seen in a Sent folder.
CREATE TABLE sent_mails (
    message_id TEXT NOT NULL, recipient TEXT NOT NULL, name TEXT NOT NULL, account TEXT NOT NULL,
    subject TEXT NOT NULL, answers TEXT, sent_at TEXT NOT NULL, PRIMARY KEY (recipient, message_id)
);
CREATE INDEX sent_mails_by_answer ON sent_mails (answers);
CREATE TABLE drafts (
    id TEXT PRIMARY KEY, created_at TEXT NOT NULL, updated_at TEXT NOT NULL,
    mail_id TEXT, task_id TEXT, account TEXT NOT NULL, recipient TEXT NOT NULL,
    subject TEXT NOT NULL, body TEXT NOT NULL, thread TEXT NOT NULL, answer_by TEXT,
    state TEXT NOT NULL, message_id TEXT, audit_id TEXT, sent_at TEXT, filed INTEGER NOT NULL
);
CREATE INDEX drafts_by_state ON drafts (state);
CREATE TABLE approvals (
    id TEXT PRIMARY KEY, created_at TEXT NOT NULL, updated_at TEXT NOT NULL,
    kind TEXT NOT NULL, subject TEXT NOT NULL, content TEXT NOT NULL, code_hash TEXT,
    state TEXT NOT NULL, expires_at TEXT NOT NULL
);
CREATE INDEX approvals_by_state ON approvals (state);
