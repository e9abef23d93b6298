"""All that writes or remembers: the writer, the manifest and the record of what was printed."""
