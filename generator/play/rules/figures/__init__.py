"""The rulebook's pictures of any game with rules, drawn from its printed parts."""
