"""Players of Cheese Chase. Each works from its own view alone."""
