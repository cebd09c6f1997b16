-- The message that a notice left in. Merged notices share one, and it is stored before the send.
ALTER TABLE outbox ADD COLUMN send_id TEXT;
-- That message counts towards the daily cap.
ALTER TABLE outbox ADD COLUMN capped INTEGER NOT NULL DEFAULT 0;
-- The key of the brief that took a folded notice in.
ALTER TABLE outbox ADD COLUMN carried_by TEXT;
-- It was in a message that the channel rejected, so it is never put with others again.
ALTER TABLE outbox ADD COLUMN alone INTEGER NOT NULL DEFAULT 0;
CREATE INDEX outbox_by_brief ON outbox (carried_by) WHERE carried_by IS NOT NULL;
CREATE INDEX outbox_capped ON outbox (coalesce(sent_at, first_tried_at)) WHERE capped;
