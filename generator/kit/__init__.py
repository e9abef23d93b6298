"""A game to its files: the sheets, the front page, reprints and exports."""
