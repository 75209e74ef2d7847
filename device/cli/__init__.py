"""The command line."""

import gc

# Importing makes many objects and no garbage. At Python's own threshold, looking for some would
# take a twentieth of the start.
gc.set_threshold(10_000)
