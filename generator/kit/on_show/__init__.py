"""What a kit prints, and so all that its files may tell. The rest of a game stays at home."""
