"""Tests of the page in a real Chromium. It is a package so that they can all share one browser."""
