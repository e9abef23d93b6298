"""The Print view: the printer, the sheets, the reprint, exports and `pull`."""
