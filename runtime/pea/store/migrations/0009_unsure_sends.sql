-- By Feishu's clock, a time before which a send in doubt cannot have arrived.
ALTER TABLE feishu_sent ADD COLUMN not_before TEXT;
