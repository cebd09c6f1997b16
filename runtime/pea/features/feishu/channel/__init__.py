"""Messages to the owner in Feishu, as cards."""
