"""Records what a release does, for the tests to hold later code to."""
