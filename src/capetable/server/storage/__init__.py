"""The database: its schema and migrations, and reading and writing tables and packs."""
