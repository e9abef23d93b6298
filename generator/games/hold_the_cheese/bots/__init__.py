"""The race's bots: the simple ones, and the expert with what it reckons by."""
