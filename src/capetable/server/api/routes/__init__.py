"""The routes. Those under /api/tables are public (docs/http.md); those under /api/page serve our page alone."""
