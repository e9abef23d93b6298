"""The Print view: making the kit."""
