"""The rules of play. Every module here is compiled, so it may use only what mypyc supports."""
