"""Claude Code, Codex, OpenCode and Hermes as headless programs, and their local files."""
