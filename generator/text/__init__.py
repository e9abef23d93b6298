"""Fonts, words and lines, for cards and rulebook alike."""
