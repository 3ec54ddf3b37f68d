"""The HTTP server: routes, live tables and the store. It knows the games only through the registry."""
