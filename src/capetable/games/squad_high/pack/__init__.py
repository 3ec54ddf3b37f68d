"""From a pack's TOML to the flat tables that play uses, and to rules text."""
