"""`play`: a game in the browser, between people and bots. It writes nothing."""
