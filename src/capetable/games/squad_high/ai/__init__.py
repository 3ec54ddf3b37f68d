"""What the search is told about Squad High."""
