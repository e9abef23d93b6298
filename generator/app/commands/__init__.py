"""What each command does: a file to a verb. Their arguments and terminal output are in `cli`."""
