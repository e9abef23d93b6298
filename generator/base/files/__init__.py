"""Reading inside a game's folder, writing safely, and the cache."""
