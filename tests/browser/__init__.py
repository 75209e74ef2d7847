"""This is a package, so that all its modules can share one browser."""
