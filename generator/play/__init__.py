"""One game: loading its rules, the protocol, bots and saved games."""
