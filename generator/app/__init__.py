"""The ways in: the command line, what each command does, and the pages."""
