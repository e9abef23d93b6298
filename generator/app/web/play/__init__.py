"""`play`: a game in the browser, between people and bots, on one screen or on several."""
