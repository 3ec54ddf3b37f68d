"""The base classes and services that all games share. Nothing here names a particular game."""
