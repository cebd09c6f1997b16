"""Background runs: starting, supervising, recovering and stopping them."""
