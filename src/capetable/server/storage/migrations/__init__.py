"""Alembic migrations. They run at start, on the connection that the store hands over."""
