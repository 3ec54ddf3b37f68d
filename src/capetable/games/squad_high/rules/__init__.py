"""The rules. Every module here is on the hot path, and keeps to what mypyc compiles."""
