"""`--to pdf`: the rules, how to make the game, and every sheet, in one file."""
