"""The rules as printed sentences: for a rulebook, and for the text of a card."""
