"""The simulator in a desktop window."""
