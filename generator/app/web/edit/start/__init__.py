"""The Start view: choosing a game, or beginning one."""
