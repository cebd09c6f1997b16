"""Feishu as the owner meets it: the channel, set-up and its checks."""
