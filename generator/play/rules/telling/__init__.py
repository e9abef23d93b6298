"""What happened in a game, in sentences. Start from `story.tell`."""
