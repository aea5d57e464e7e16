"""What a student types: start makes their folder, and try tests their file."""
