"""A strong player for any game with `play`. It learns a quick policy by playing, from what the rules supply."""
