"""The long-running Feishu bot."""
