-- Each message asks for the last closed tasks and for the names, among years of tasks.
CREATE INDEX tasks_by_closing ON tasks (closed_at DESC) WHERE closed_at NOT NULL;
CREATE INDEX tasks_by_person ON tasks (person) WHERE person NOT NULL;
