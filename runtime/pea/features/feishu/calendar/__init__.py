"""The Feishu calendar: busy times in, work blocks out."""
