"""How a model counts in a room: in meetings, beside noise, and through simulated nights."""
