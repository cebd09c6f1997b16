"""What the heartbeat can see of the machine, the network and the owner."""
