"""The one player of steps, for the tests and for every tool."""
