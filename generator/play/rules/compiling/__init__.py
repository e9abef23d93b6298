"""Rules to closures, for one number of players. Nothing that a designer wrote reaches `eval` or `exec`."""
