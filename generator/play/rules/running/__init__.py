"""A game in progress, and what each player knows of it."""
