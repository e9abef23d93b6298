"""Measuring before placing: `auto` sizes, stacks that align, wrap and shrink, and text that runs round or runs on."""
