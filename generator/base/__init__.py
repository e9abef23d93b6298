"""What every wing uses: units, colours, messages, limits, language and files."""
