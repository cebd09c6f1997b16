"""Feishu and Lark. The SDK takes seconds to import, so only a real call imports it."""
