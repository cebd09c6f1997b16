ALTER TABLE inbox ADD COLUMN actor TEXT NOT NULL DEFAULT 'owner';
ALTER TABLE inbox ADD COLUMN quoted TEXT;
-- Until then the process that took the message in is trusted to answer it.
ALTER TABLE inbox ADD COLUMN leased_until TEXT NOT NULL DEFAULT '';
