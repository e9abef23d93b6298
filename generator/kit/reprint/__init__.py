"""The record of what was printed, and what has changed since."""
