"""What each card and option does to its player's wins, found by letting chance decide who gets it."""
