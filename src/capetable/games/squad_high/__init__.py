"""Super Squad High, by Michael Addison (Nerdy Pup Games)."""
