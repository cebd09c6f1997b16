-- SQLite cannot make a column optional in place.
ALTER TABLE people RENAME TO people_by_address;
CREATE TABLE people (
    id TEXT PRIMARY KEY, created_at TEXT NOT NULL, updated_at TEXT NOT NULL,
    address TEXT, name TEXT, spellings TEXT NOT NULL DEFAULT '[]', feishu_id TEXT, role TEXT,
    vip INTEGER NOT NULL, ruling TEXT
);
INSERT INTO people (id, created_at, updated_at, address, name, vip, ruling)
SELECT id, created_at, updated_at, address, name, vip, ruling FROM people_by_address ORDER BY rowid;
DROP TABLE people_by_address;
CREATE TABLE notes (
    id TEXT PRIMARY KEY, created_at TEXT NOT NULL, updated_at TEXT NOT NULL,
    text TEXT NOT NULL, kind TEXT NOT NULL, people TEXT NOT NULL, links TEXT NOT NULL, source TEXT
);
ALTER TABLE tasks ADD COLUMN promised_to TEXT;
ALTER TABLE tasks ADD COLUMN promised_for TEXT;
