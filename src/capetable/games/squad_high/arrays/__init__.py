"""A view of Squad High as numbers, for the adapters."""
