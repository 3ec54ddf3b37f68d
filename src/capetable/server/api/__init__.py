"""The HTTP interface: the application, its middleware, its routes and their schemas."""
