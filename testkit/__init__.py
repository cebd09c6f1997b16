"""What the tests and the evals share: an owner, letters, and stand-ins on loopback."""

from pathlib import Path

# Invented chat messages, with model-made labels.
MESSAGES = Path(__file__).with_name("messages.jsonl")
