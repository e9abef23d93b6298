"""What playtests and odds show, for the terminal and as a page."""
