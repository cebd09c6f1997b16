-- Approval codes stood in the clear in these rows, and so in backups. None of them works again.
PRAGMA secure_delete = ON;
DELETE FROM feishu_sent WHERE instr(message, '"approvals.with_code"');
UPDATE approvals SET state = 'void' WHERE state = 'open' AND code_hash IS NOT NULL;
