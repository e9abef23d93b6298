"""Fonts, and the one paragraph setter for cards and rulebook alike: collect, prepare, break, finalise."""
