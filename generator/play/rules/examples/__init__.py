"""Worked examples: a written position, played by the rules."""
