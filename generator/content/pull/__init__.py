"""Fetching a sheet for `pull`. It is the only code that reaches another computer."""
