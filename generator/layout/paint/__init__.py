"""Gradients, shadows, masks and QR codes: how they are written, and what they draw."""
