"""The only code that reaches another computer. Only `pull` imports it."""
