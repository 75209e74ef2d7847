"""Plays the real command from phones in a real browser, for the tests and for the manual."""
