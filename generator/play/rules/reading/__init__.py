"""`play`, and the cells that hold effects, to plain values. Nothing here knows how many are playing."""
