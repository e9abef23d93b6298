"""The Rules view: the figures, the checks and the rulebook."""
