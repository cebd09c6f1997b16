"""Feishu and Lark: set-up, the bot, Base and the calendar."""
