"""The rules. Every module here is compiled by mypyc, and must keep to what it supports."""
