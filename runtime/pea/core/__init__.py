"""Records, messages, settings, the clock and errors: what every other layer shares."""
