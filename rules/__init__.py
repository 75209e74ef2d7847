"""The games as pure functions: no clock, files or dice of their own."""
