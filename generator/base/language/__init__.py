"""The language of a kit: its sentences, plurals and numbers."""
