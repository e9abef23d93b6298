"""The Playtest view: `simulate`, and what it finds."""
