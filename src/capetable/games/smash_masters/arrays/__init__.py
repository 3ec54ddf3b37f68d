"""A view of Smash Masters as numbers, for the adapters."""
