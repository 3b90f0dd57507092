"""Living with real terminals: what they can show, what they send, and how they go away."""
