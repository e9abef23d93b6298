"""Changing a designer's files in place: only the characters that must change, and always with a way back."""
